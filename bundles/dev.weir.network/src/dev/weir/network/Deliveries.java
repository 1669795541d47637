package dev.weir.network;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.RowWriter;
import dev.weir.engine.Rows;
import dev.weir.network.journal.Backlog;
import dev.weir.network.journal.Claim;
import dev.weir.network.journal.EventBatch;
import dev.weir.network.journal.Ledger;
import dev.weir.network.journal.Outbox;
import dev.weir.network.journal.Submission;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that leaves one graph of a durable application. At first it goes nowhere, as while history fills windows. Once
 * connected it is numbered and held, as during a recovery. Once live it is also delivered. One thread at a time.
 */
final class Deliveries {
    private final Map<String, Delivery> bySink = new LinkedHashMap<>();
    private final Map<String, EventBatch> emitted = new LinkedHashMap<>();
    private final Map<EventType, RowWriter> rows = new HashMap<>();
    private @Nullable Backlog backlog;
    private @Nullable Claim unwrittenAnswer;

    /** Only while the graph is being built. */
    Delivery to(Graph graph, String sink, boolean isAdapter) {
        return bySink.computeIfAbsent(sink, name -> new Delivery(graph, this, name, isAdapter));
    }

    void connect(Ledger ledger) {
        bySink.values().forEach(delivery -> delivery.connect(ledger));
    }

    /** Also gives up what is owed to sinks that the graph does not have. */
    void goLive(Ledger ledger, Backlog running, Faults faults) {
        connect(ledger);
        backlog = running;
        for (String sink : ledger.sinks()) {
            Outbox outbox = ledger.outbox(sink);
            if (!bySink.containsKey(sink) && outbox.size() > 0) {
                faults.warn("%s has been removed, with %d events that it may not have delivered."
                        .formatted(sink, outbox.size()));
                outbox.confirm(outbox.last());
            }
        }
    }

    /** Holds output back until a look-up's answer is on disk, for after a crash another answer could change it. */
    void holdUntil(Claim written) {
        unwrittenAnswer = written;
    }

    boolean mayLeave() {
        return unwrittenAnswer == null;
    }

    /** Takes what a POJO emits during a call. It is journaled when the record is through, and processed in its turn. */
    void emit(String pojo, Row event) {
        emitted.computeIfAbsent(pojo, EventBatch::new).add(event);
    }

    RowWriter rowOf(EventType type, Graph graph) {
        return rows.computeIfAbsent(
                type, key -> Rows.writer(key, graph.release().classes()));
    }

    /**
     * Brings the sinks up to date, and hands in what POJOs have emitted.
     *
     * @param cause the record that has just been played, if any
     */
    void settle(Passage passage, @Nullable Submission cause) {
        Backlog running = backlog;
        if (running == null || (unwrittenAnswer != null && !unwrittenAnswer.awaitPatiently())) {
            return;
        }
        unwrittenAnswer = null;
        for (Delivery delivery : bySink.values()) {
            delivery.catchUp(passage, running);
        }
        Faults faults = passage.graph().site().faults;
        emitted.forEach((pojo, batch) -> {
            if (!batch.isEmpty()) {
                Delivery input = bySink.get(pojo);
                running.follow(cause, batch.take(input == null ? 0 : input.sent(), faults.notJournaled(pojo)));
            }
        });
        bySink.values().forEach(Delivery::confirmIfInMemory);
    }
}
