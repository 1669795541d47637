package dev.weir.network;

import static java.util.Objects.requireNonNull;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.admin.NodeStatus;
import dev.weir.api.admin.StatementCounters;
import dev.weir.engine.AuditListener;
import dev.weir.engine.EngineOptions;
import dev.weir.engine.EventOrder;
import dev.weir.engine.StatementFailure;
import dev.weir.latency.Station;
import dev.weir.plan.Body;
import dev.weir.plan.Statement;
import dev.weir.plan.network.Connection;
import dev.weir.plan.network.Flow;
import dev.weir.plan.network.ProcessorPlan;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A module of rules, run by one engine or by one for each partition. */
final class ProcessorNode extends Node {
    /** The reason kept for a statement that a user switched off. */
    private static final String BY_USER = "";

    private final ProcessorPlan plan;
    private final Partition[] partitions;
    private final Map<String, Exit> exits = new LinkedHashMap<>();
    private final Map<String, String> reasonsOff = new ConcurrentHashMap<>();

    private final Map<String, Integer> traced = new ConcurrentHashMap<>();
    private final StatementFigures figures = new StatementFigures();
    private final LateEvents late = new LateEvents(this);

    ProcessorNode(Graph graph, int index, ProcessorPlan plan) {
        super(graph, new Station(index, plan.name(), "processor", false));
        this.plan = plan;
        for (Statement statement : plan.module().statements()) {
            EventType type = statement.outputType();
            if (type != null) {
                exits.put(statement.name(), newExit(type));
            }
            if (statement.isAudited()) {
                traced.put(statement.name(), AuditListener.RECENT_EVENTS);
            }
        }
        EngineOptions options = EngineOptions.defaults()
                .withClasses(graph.release().classes())
                .withFailures(this::failed)
                .withLookups(graph.lookups());
        long stepBudget = graph.release().plan().settings().stepBudget();
        if (stepBudget > 0) {
            options = options.withStepBudget(Math.clamp(stepBudget, 1, Integer.MAX_VALUE));
        }
        partitions = new Partition[plan.partitions()];
        for (int i = 0; i < partitions.length; i++) {
            partitions[i] = new Partition(this, plan, options);
        }
    }

    ProcessorPlan plan() {
        return plan;
    }

    /** In module order, without declarations such as schemas, which have neither state nor counters. */
    Set<String> statementNames() {
        return plan.module().statements().stream()
                .filter(statement -> !(statement.body() instanceof Body.Declaration))
                .map(Statement::name)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** A statement's name as users are told it: with the processor's, if there are several. */
    String qualified(String statement) {
        return graph.nodes(ProcessorNode.class).size() > 1 ? name() + "." + statement : statement;
    }

    List<Partition> partitions() {
        return List.of(partitions);
    }

    @Nullable
    Exit exitOf(String statement) {
        return exits.get(statement);
    }

    @Override
    Exit exit(Flow flow) {
        return plan.isLate(flow) ? late.exit(flow.type()) : requireNonNull(exits.get(flow.statement()));
    }

    @Override
    Collection<Exit> exits() {
        return Stream.concat(exits.values().stream(), late.exits().stream()).toList();
    }

    /** The nodes whose events a clock in event time waits for. */
    List<String> sources() {
        return graph.release().plan().connectionsTo(name()).stream()
                .map(Connection::from)
                .toList();
    }

    @Override
    Receiver receiver(Flow flow, boolean closesCycle) {
        return receiver(flow, -1);
    }

    @Override
    Receiver receiver(Connection connection, Flow flow) {
        return receiver(flow, sources().indexOf(connection.from()));
    }

    private Receiver receiver(Flow flow, int source) {
        EventType own = plan.module().eventType(flow.type().name()).orElse(null);
        if (own == null) {
            return (passage, event) -> {};
        }
        int type = plan.module().eventTypes().indexOf(own);
        Partitioning partitioning = new Partitioning(flow.type(), plan.partitionBy(), partitions.length);
        int timeColumn = plan.timeField() == null ? -1 : flow.type().indexOf(plan.timeField());
        return (passage, event) -> {
            if (!passage.isRemoval()
                    && !process(partitions[partitioning.laneOf(event)], passage, source, type, event, timeColumn)) {
                late.send(passage, flow.type(), event);
            }
        };
    }

    /** Returns false if the event is late. */
    private boolean process(Partition partition, Passage passage, int source, int type, Row event, int timeColumn) {
        int depth = passage.journey().enter(station);
        try {
            passage.enter(partition);
            if (plan.timeField() != null) {
                boolean timed = timeColumn >= 0 && !event.isNull(timeColumn);
                return partition.offer(
                        passage, source, type, event, timed ? event.getLong(timeColumn) : EventOrder.UNTIMED);
            }
            partition.send(passage, type, event);
        } catch (RuntimeException | StackOverflowError | LinkageError e) {
            graph.site().faults.report(name(), null, e, event);
        } finally {
            passage.leave(partition);
            passage.journey().returnTo(depth);
        }
        return true;
    }

    /** Runs an on-demand query. Each partition answers for its own rows. */
    List<Row> query(Passage passage, Statement query) {
        passage.start(station, System.nanoTime());
        return partitions().stream()
                .flatMap(partition -> partition.query(passage, query).stream())
                .toList();
    }

    private void failed(StatementFailure failure) {
        String message = String.valueOf(failure.getMessage());
        if (failure.stopped()) {
            partitions().forEach(partition -> partition.noteStopped(failure.statement()));
            stop(failure.statement(), message);
        } else {
            graph.site().faults.report(name(), failure.statement(), message, null);
        }
    }

    /** Switches off a statement that has gone past a limit, and says so. */
    void stop(String statement, String reason) {
        if (reasonsOff.putIfAbsent(statement, reason) == null) {
            invalidate();
            graph.site().faults.announce(name(), statement, reason, new StackTraceElement[0]);
        }
    }

    void setEnabled(String statement, boolean enabled) {
        if (enabled) {
            reasonsOff.remove(statement);
        } else {
            reasonsOff.put(statement, BY_USER);
        }
        invalidate();
    }

    boolean isOff(String statement) {
        return reasonsOff.containsKey(statement);
    }

    /** A live map. The reason is empty for a statement that a user switched off. */
    Map<String, String> reasonsOff() {
        return reasonsOff;
    }

    List<String> switchedOffByUser() {
        return reasonsOff.keySet().stream()
                .filter(statement -> BY_USER.equals(reasonsOff.get(statement)))
                .sorted()
                .toList();
    }

    void invalidate() {
        partitions().forEach(Partition::invalidate);
    }

    /** Why the server switched a statement off, if it did. */
    @Nullable
    String reasonStopped(String statement) {
        String reason = reasonsOff.getOrDefault(statement, BY_USER);
        return reason.equals(BY_USER) ? null : graph.site().secrets.redact(reason);
    }

    /** For each statement that is being traced, how many recent events are kept. */
    Map<String, Integer> traced() {
        return traced;
    }

    List<StatementCounters> statements() {
        return figures.of(this);
    }

    @Override
    Stream<Class<?>> classes() {
        return Stream.of(Partition.class);
    }

    @Override
    NodeStatus status(long in, long out, long errors) {
        List<StatementCounters> statements = statements();
        long bytes =
                statements.stream().mapToLong(StatementCounters::stateBytes).sum();
        // The engine also counts the rows that nothing listens to.
        Set<String> outputs = plan.module().statements().stream()
                .filter(statement -> statement.isFinalSelect()
                        || (exits.containsKey(statement.name())
                                && requireNonNull(exitOf(statement.name())).isInUse()))
                .map(Statement::name)
                .collect(Collectors.toSet());
        long rows = statements.stream()
                .filter(statement -> outputs.contains(statement.name()))
                .mapToLong(StatementCounters::out)
                .sum();
        return new NodeStatus(
                name(),
                station.kind(),
                plan.file(),
                in,
                Math.max(out, rows),
                errors,
                late.dropped(),
                partitions().stream().mapToInt(Partition::waiting).sum(),
                0,
                bytes,
                Map.of(),
                statements);
    }
}
