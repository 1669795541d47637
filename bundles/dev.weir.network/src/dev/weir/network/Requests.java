package dev.weir.network;

import static java.util.Objects.requireNonNull;

import dev.weir.api.Row;
import dev.weir.api.RowWriter;
import dev.weir.engine.Rows;
import dev.weir.engine.RuleException;
import dev.weir.engine.StatementFailure;
import dev.weir.network.journal.Claim;
import dev.weir.network.journal.Entry;
import dev.weir.network.journal.EventBatch;
import dev.weir.plan.Body;
import dev.weir.plan.Builtin;
import dev.weir.plan.Expr;
import dev.weir.plan.Nodes;
import dev.weir.plan.Statement;
import java.io.IOException;
import java.util.List;

/** Carries out the admin API's events and queries: on the caller's thread, or in a durable application by a record. */
record Requests(Site site) {
    /** Returns once the events have reached their sinks. */
    void send(String type, List<?> events) {
        long startNs = System.nanoTime();
        Durability before = site.graph().durability();
        if (before != null) {
            before.refuseIfUnable();
            before.awaitRoom(() -> before.refusal().isPresent());
        }
        Claim claim = new Claim();
        Graph graph;
        try (Passage passage = Passage.open(site)) {
            if (!passage.begin(new Gate.Ticket(true), startNs)) {
                throw new NetworkException(site.hasStopped());
            }
            try {
                graph = passage.graph();
                Durability durability = graph.durability();
                if (durability == null) {
                    sendNow(passage, type, events);
                } else if (!events.isEmpty()) {
                    durability.store.backlog().submit(recordOf(graph, type, events), startNs, claim);
                }
            } finally {
                passage.end();
            }
        }
        try {
            claim.seal().await();
        } catch (IOException e) {
            throw new JournalException(String.valueOf(e.getMessage()));
        }
        if (graph.player() == null && !graph.awaitQueuedEvents()) {
            throw new NetworkException("The events are queued, but a queue of '" + site.name + "' is not moving.");
        }
    }

    private static void sendNow(Passage passage, String type, List<?> events) {
        Entrances.Entrance entrance = passage.graph().entrances().of(type);
        RowWriter row = newRow(passage.graph(), type);
        for (Object event : events) {
            long startNs = System.nanoTime();
            row.fill(event);
            passage.start(entrance.source(), startNs);
            entrance.exit().send(passage, row);
        }
    }

    private static Entry.Events recordOf(Graph graph, String type, List<?> events) {
        RowWriter row = newRow(graph, type);
        EventBatch batch = new EventBatch(Entrances.DIRECT);
        for (Object event : events) {
            row.fill(event);
            batch.add(row);
        }
        return batch.take(0, (event, reason) -> {
            throw new NetworkException("An event cannot be journaled: " + reason + " None of its batch was sent.");
        });
    }

    static RowWriter newRow(Graph graph, String type) {
        return Rows.writer(
                graph.entrances().of(type).exit().type(), graph.release().classes());
    }

    /** No deployment and no other query may be under way. */
    List<Row> query(Version.Query query) {
        ProcessorNode processor = (ProcessorNode) site.graph().node(query.processor());
        if (processor.partitions().size() > 1 && !(query.statement().body() instanceof Body.Select)) {
            throw new NetworkException(
                    "'" + processor.name() + "' is partitioned, so a query can only select from it.");
        }
        Durability durability = site.graph().durability();
        try {
            if (durability == null) {
                return queryNow(processor, query.statement());
            }
            return query.onlyReads() ? read(durability, processor, query.statement()) : change(durability, query);
        } catch (StatementFailure | RuleException e) {
            throw new NetworkException(String.valueOf(e.getMessage()));
        }
    }

    private List<Row> queryNow(ProcessorNode processor, Statement query) {
        try (Passage passage = Passage.open(site)) {
            passage.beginInside(site.graph(), System.nanoTime());
            try {
                return processor.query(passage, query);
            } finally {
                passage.end();
            }
        }
    }

    /** The clock moves only by records, so a query that looks at it has one written first. */
    private List<Row> read(Durability durability, ProcessorNode processor, Statement query) {
        boolean tellsTime = Nodes.contains(
                query, node -> node instanceof Expr.Call call && call.function() == Builtin.CURRENT_TIMESTAMP);
        if (tellsTime && !site.gate.isSuspended() && durability.refusal().isEmpty()) {
            durability.perform(new Entry.Clock());
        }
        return processor.partitions().stream()
                .flatMap(partition -> partition.select(query).stream())
                .toList();
    }

    private static List<Row> change(Durability durability, Version.Query query) {
        durability.perform(new Entry.Changed(query.text()));
        Player.Outcome outcome = requireNonNull(durability.sequencer.player()).lastChange();
        if (outcome.error() != null) {
            throw new NetworkException(outcome.error());
        }
        return outcome.rows();
    }
}
