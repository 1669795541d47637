package dev.weir.network;

import dev.weir.api.Row;
import dev.weir.network.journal.Entry;
import dev.weir.network.journal.EventReader;
import dev.weir.plan.Statement;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Drives one graph of a durable application by the journal's records, and by nothing else, so that the same records
 * always lead to the same state and output. One thread at a time plays.
 */
final class Player {
    private static final long DEFAULT_STEP_BUDGET = 1_000_000;

    private final Version version;
    private final long startMs;
    private final Deliveries deliveries = new Deliveries();
    private final Deque<Circling> circling = new ArrayDeque<>();
    private final EventReader reader;
    private final Graph graph;
    private final RecordedEntrances entrances;
    private final List<Partition> onWallClock;
    private volatile Outcome lastChange = new Outcome(List.of(), null);

    /** An event that has come round to the channel that closes a cycle. */
    private record Circling(Exit exit, Row event, @Nullable Statement statement, boolean removal) {}

    /** What came of an on-demand change. */
    record Outcome(List<Row> rows, @Nullable String error) {}

    /**
     * What it puts out goes nowhere, until its {@link #deliveries} are connected.
     *
     * @param startMs when its processors start
     */
    Player(Site site, Version version, long startMs) {
        this.version = version;
        this.startMs = startMs;
        reader = new EventReader(version.release().classes());
        graph = Graph.build(site, version.release(), this);
        entrances = new RecordedEntrances(graph);
        onWallClock = graph.nodes(ProcessorNode.class).stream()
                .filter(processor -> processor.plan().timeField() == null)
                .flatMap(processor -> processor.partitions().stream())
                .toList();
        graph.partitions().forEach(Partition::arm);
    }

    Version version() {
        return version;
    }

    long startMs() {
        return startMs;
    }

    Graph graph() {
        return graph;
    }

    Deliveries deliveries() {
        return deliveries;
    }

    RecordedLookups lookups() {
        return (RecordedLookups) graph.lookups();
    }

    Outcome lastChange() {
        return lastChange;
    }

    /** @param startNs from when the latency of the record's events counts */
    void play(Passage passage, long timeMs, Entry entry, long startNs) {
        if (entry.movesClock()) {
            advance(passage, timeMs, entry instanceof Entry.Clock);
        }
        switch (entry) {
            case Entry.Events events -> reader.read(events, event -> send(passage, events, event, startNs));
            case Entry.Switched switched -> apply(switched);
            case Entry.Changed changed -> lastChange = change(passage, changed.query());
            default -> {}
        }
        finishCycles(passage);
        passage.yieldTurn();
    }

    /**
     * Goes from timer to timer, so that those of different processors fire in order however long the step is. A clock
     * that events drive is woken only at the end, since to it a long step means that nobody was listening.
     */
    private void advance(Passage passage, long toMs, boolean everyPartition) {
        for (long stepMs = nextTimerMs(); stepMs <= toMs; stepMs = Math.max(stepMs + 1, nextTimerMs())) {
            fire(passage, onWallClock, stepMs, false);
        }
        fire(passage, graph.partitions(), toMs, everyPartition);
    }

    private long nextTimerMs() {
        long earliestMs = Long.MAX_VALUE;
        for (int i = 0; i < onWallClock.size(); i++) {
            earliestMs = Math.min(earliestMs, onWallClock.get(i).nextTimerMs());
        }
        return earliestMs;
    }

    private void fire(Passage passage, List<Partition> partitions, long timeMs, boolean evenIfNotDue) {
        passage.setClock(timeMs);
        for (int i = 0; i < partitions.size(); i++) {
            if (evenIfNotDue || partitions.get(i).nextTimerMs() <= timeMs) {
                partitions.get(i).fireTimers(passage);
                finishCycles(passage);
                passage.yieldTurn();
            }
        }
    }

    private void send(Passage passage, Entry.Events from, Row event, long startNs) {
        try {
            entrances.send(passage, from, event, startNs);
        } catch (IllegalArgumentException e) {
            graph.site().faults.report(from.node(), null, String.valueOf(e.getMessage()), event);
        }
        finishCycles(passage);
    }

    /** Takes the place of the queue that closes a cycle: the event goes on once the current one is through. */
    void sendLater(Passage passage, Exit exit, Row event) {
        circling.add(new Circling(exit, event.retain(), passage.origin(), passage.isRemoval()));
    }

    private void finishCycles(Passage passage) {
        if (circling.isEmpty()) {
            return;
        }
        long configured = version.release().plan().settings().stepBudget();
        long budget = configured > 0 ? configured : DEFAULT_STEP_BUDGET;
        for (long steps = 0; !circling.isEmpty(); steps++) {
            Circling next = circling.remove();
            if (steps == budget) {
                String message = "One event has gone round a cycle %d times, so the round ends here.".formatted(budget)
                        + " Have a rule end it, or raise stepBudget.";
                graph.site().faults.report(next.exit.node(), null, message, next.event);
                circling.clear();
            } else {
                passage.send(next.exit, next.event, next.statement, next.removal);
            }
        }
    }

    private void apply(Entry.Switched switched) {
        if (graph.find(switched.processor()).orElse(null) instanceof ProcessorNode processor) {
            String reason = switched.reasonOff();
            if (reason == null || reason.isEmpty()) {
                processor.setEnabled(switched.statement(), reason == null);
            } else {
                processor.stop(switched.statement(), reason);
            }
        }
    }

    private Outcome change(Passage passage, String text) {
        try {
            Version.Query query = version.queries().apply(text);
            ProcessorNode processor = (ProcessorNode) graph.node(query.processor());
            return new Outcome(processor.query(passage, query.statement()), null);
        } catch (RuntimeException e) {
            return new Outcome(List.of(), String.valueOf(e.getMessage()));
        }
    }
}
