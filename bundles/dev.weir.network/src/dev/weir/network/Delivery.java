package dev.weir.network;

import static java.util.Objects.requireNonNull;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.RowWriter;
import dev.weir.network.journal.Backlog;
import dev.weir.network.journal.Entry;
import dev.weir.network.journal.Ledger;
import dev.weir.network.journal.Outbox;
import dev.weir.plan.Statement;
import dev.weir.plan.network.Flow;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The way to one sink of a durable application. Each event gets the sink's next number and stays in its outbox until
 * delivery is certain. A sink that is behind, as after a crash, is given what it lacks before anything new.
 */
final class Delivery {
    private final Graph graph;
    private final Deliveries all;
    private final String sink;
    private final boolean isAdapter;
    private final List<Route> routes = new ArrayList<>();
    private @Nullable Outbox outbox;
    private @Nullable AdapterHost host;
    private boolean reachable;
    private long sent;

    private record Route(Flow flow, Receiver receiver) {}

    /** @param isAdapter false for a sink in memory, which has an event for certain once its call has returned */
    Delivery(Graph graph, Deliveries all, String sink, boolean isAdapter) {
        this.graph = graph;
        this.all = all;
        this.sink = sink;
        this.isAdapter = isAdapter;
    }

    /** Only while the graph is being built. */
    Receiver through(Flow flow, Receiver receiver) {
        Route route = new Route(flow, receiver);
        routes.add(route);
        return (passage, event) -> {
            if (outbox != null) {
                post(outbox, passage, event, route);
            }
        };
    }

    void connect(Ledger ledger) {
        outbox = ledger.outbox(sink);
    }

    /** The number of the last event that the sink has been given. */
    long sent() {
        return sent;
    }

    private void post(Outbox box, Passage passage, Row event, Route route) {
        boolean now = reachable && sent == box.last() && all.mayLeave();
        // A sink in memory is confirmed before anything else can look at the letter.
        Row held = now && !isAdapter ? event : event.retain();
        long sequence =
                box.add(new Outbox.Letter(held, route.flow.type().name(), passage.statement(), passage.isRemoval()));
        if (now) {
            sent = sequence;
            passage.setSequence(sequence);
            route.receiver.accept(passage, event);
        }
    }

    /** Gives the sink all that it lacks, if it can be reached. */
    void catchUp(Passage passage, Backlog backlog) {
        Outbox box = requireNonNull(outbox);
        if (isAdapter) {
            follow(graph.runningAdapter(sink), box, passage, backlog);
        } else if (!reachable) {
            reachable = true;
            sent = box.delivered();
        }
        if (reachable && sent < box.last()) {
            for (Outbox.Letter letter : box.after(sent)) {
                passage.setSequence(++sent);
                resend(passage, letter);
            }
        }
    }

    /** Takes up with an adapter that is new to it, from where that has got to. */
    private void follow(AdapterHost running, Outbox box, Passage passage, Backlog backlog) {
        if (running == host) {
            return;
        }
        OptionalLong written = running.lastWritten();
        host = running;
        reachable = written.isPresent()
                && (written.getAsLong() <= box.last() || renumber(box, written.getAsLong(), backlog));
        sent = Math.max(box.delivered(), written.orElse(0));
        passage.flushAtEnd(running);
    }

    /** The sink would pass over new events that had numbers which it holds, so those are not given out again. */
    private boolean renumber(Outbox box, long written, Backlog backlog) {
        graph.site()
                .faults
                .warn(("%s holds events up to number %d, but the journal knows of only %d, as after a restore from a"
                                + " backup. New events are numbered from %d.")
                        .formatted(sink, written, box.last(), written + 1));
        backlog.note(new Entry.Delivered(Map.of(sink, box.last())));
        box.confirm(box.last());
        box.renumber(written);
        return backlog.note(new Entry.Renumbered(sink, written)).awaitPatiently();
    }

    /** The letter may be from before a redeployment, with other properties or of the old version's classes. */
    private void resend(Passage passage, Outbox.Letter letter) {
        Row event = letter.event();
        Optional<Route> route = routeOf(letter);
        if (route.isEmpty()) {
            graph.site().faults.report(sink, letter.statement(), "This version cannot deliver the event.", event);
            return;
        }
        EventType type = route.get().flow.type();
        try {
            boolean fits = event.source() == null
                    && type.properties().equals(event.type().properties());
            Row row = fits ? event : convert(event, type);
            passage.start(graph.entrances().direct(), System.nanoTime());
            passage.resend(route.get().receiver, row, statementOf(letter), letter.removal());
        } catch (IllegalArgumentException e) {
            graph.site().faults.report(sink, letter.statement(), String.valueOf(e.getMessage()), event);
        }
    }

    private Row convert(Row event, EventType type) {
        RowWriter row = all.rowOf(type, graph);
        row.fill(event.toMap());
        return row;
    }

    private Optional<Route> routeOf(Outbox.Letter letter) {
        Predicate<Route> sameStatement = route -> Objects.equals(route.flow.statement(), letter.statement());
        Predicate<Route> sameType = route -> route.flow.type().name().equals(letter.type());
        return Stream.of(sameStatement.and(sameType), sameType)
                .flatMap(fits -> routes.stream().filter(fits))
                .findFirst();
    }

    private @Nullable Statement statementOf(Outbox.Letter letter) {
        String name = letter.statement();
        return name == null
                ? null
                : graph.nodes(ProcessorNode.class).stream()
                        .flatMap(processor -> processor.plan().module().statement(name).stream())
                        .findFirst()
                        .orElse(null);
    }

    /** Called once all that the sink has emitted in answer is on its way to the journal. */
    void confirmIfInMemory() {
        if (!isAdapter && reachable) {
            requireNonNull(outbox).confirm(sent);
        }
    }
}
