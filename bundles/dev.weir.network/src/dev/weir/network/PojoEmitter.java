package dev.weir.network;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.RowWriter;
import dev.weir.api.pojo.Emitter;
import dev.weir.engine.Rows;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Sends a POJO's events on. What the POJO emits before its graph runs is kept until then. What its own threads emit
 * after a redeployment, and before it is stopped, leaves from the node of the same name in the new graph.
 */
final class PojoEmitter implements Emitter {
    private static final int MAX_EARLY_EVENTS = 100_000;

    private final Graph graph;
    private final String node;
    private final Gate.Ticket ticket = new Gate.Ticket(true);
    private final AtomicLong dropped = new AtomicLong();
    private final List<Row> early = new ArrayList<>();
    private final Map<Exit, Queue<RowWriter>> spareRows = new ConcurrentHashMap<>();
    private boolean live;
    private volatile boolean stopping;

    PojoEmitter(Graph graph, String node) {
        this.graph = graph;
        this.node = node;
    }

    @Override
    public void emit(Object event) {
        List<Exit> exits = graph.node(node).entrances();
        for (Exit exit : exits) {
            EventType type = exit.type();
            boolean fits = event instanceof Row row
                    ? row.type().name().equals(type.name())
                    : event.getClass().getName().equals(type.javaClass())
                            || event.getClass().getSimpleName().equals(type.name());
            if (fits || exits.size() == 1) {
                send(exit, event);
                return;
            }
        }
        throw notDeclared(
                event instanceof Row row ? row.type().name() : event.getClass().getSimpleName());
    }

    @Override
    public void emit(String type, Map<String, ?> properties) {
        send(exitFor(graph, type).orElseThrow(() -> notDeclared(type)), properties);
    }

    private IllegalArgumentException notDeclared(String type) {
        return new IllegalArgumentException(
                "'%s' does not emit %s. List the type after 'emits'.".formatted(node, type));
    }

    private void send(Exit exit, Object event) {
        Queue<RowWriter> spare = spareRows.computeIfAbsent(exit, key -> new ConcurrentLinkedQueue<>());
        RowWriter row = Objects.requireNonNullElseGet(spare.poll(), () -> newRow(graph, exit));
        row.fill(event);
        forward(exit, row);
        spare.add(row);
    }

    private void forward(Exit exit, Row row) {
        Passage passage = Passage.currentIn(graph);
        if (passage == null) {
            if (!keptForLater(row)) {
                sendAnew(row);
            }
            return;
        }
        Player player = graph.player();
        if (player != null) {
            player.deliveries().emit(node, row);
            return;
        }
        // Waiting for room downstream is not being stuck.
        Passage.Call caller = passage.call();
        passage.leavePojo();
        try {
            passage.send(exit, row, null, false);
        } finally {
            if (caller != null) {
                passage.enterPojo(caller.pojo(), System.nanoTime());
            }
        }
    }

    private synchronized boolean keptForLater(Row row) {
        if (!live) {
            if (early.size() == MAX_EARLY_EVENTS) {
                throw new IllegalStateException(
                        "'%s' has emitted %,d events before its application started.".formatted(node, early.size()));
            }
            early.add(row.retain());
        }
        return !live;
    }

    /** The events are sent from a thread of their own, since the application may be suspended. */
    synchronized void goLive() {
        if (early.isEmpty()) {
            live = true;
        } else {
            graph.site().startThread(node, "early", this::sendEarlyEvents);
        }
    }

    private synchronized void sendEarlyEvents() {
        early.forEach(this::sendAnew);
        early.clear();
        live = true;
    }

    private void sendAnew(Row row) {
        long startNs = System.nanoTime();
        Durability journal = graph.durability();
        if (journal != null) {
            journal.awaitRoom(() -> stopping);
        }
        try (Passage passage = Passage.open(graph.site())) {
            if (!passage.begin(ticket, startNs)) {
                dropped.incrementAndGet();
                return;
            }
            try {
                Graph running = passage.graph();
                Optional<Exit> exit = exitFor(running, row.type().name());
                if (exit.isEmpty()) {
                    graph.site().faults.report(node, null, "The new version has no way out for this event.", row);
                    return;
                }
                Row event = running == graph ? row : translate(row, newRow(running, exit.get()));
                Durability durability = running.durability();
                if (durability != null) {
                    durability.submit(node, event);
                } else {
                    passage.start(running.node(node).station, startNs);
                    exit.get().send(passage, event);
                }
            } finally {
                passage.end();
            }
        }
    }

    private Optional<Exit> exitFor(Graph in, String type) {
        return in.find(node).stream()
                .flatMap(found -> found.entrances().stream())
                .filter(exit -> exit.type().name().equals(type))
                .findFirst();
    }

    private static RowWriter newRow(Graph in, Exit exit) {
        return Rows.writer(exit.type(), in.release().classes());
    }

    /** By way of a map, since the row's own object is of the old version's class. */
    private static Row translate(Row from, RowWriter to) {
        to.fill(from.toMap());
        return to;
    }

    long dropped() {
        return dropped.get();
    }

    /** Lets a thread go that waits at the gate of a suspended application, so that the stop hook can join it. */
    void releaseIfWaiting() {
        stopping = true;
        graph.site().gate.revokeIfWaiting(ticket);
    }

    void close() {
        graph.site().gate.revoke(ticket);
    }
}
