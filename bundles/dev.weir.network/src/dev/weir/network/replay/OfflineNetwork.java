package dev.weir.network.replay;

import static java.util.Objects.requireNonNull;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.RowWriter;
import dev.weir.api.adapter.Lookups;
import dev.weir.engine.EngineOptions;
import dev.weir.engine.Rows;
import dev.weir.engine.RuleException;
import dev.weir.engine.StatementFailure;
import dev.weir.engine.StatementStatus;
import dev.weir.plan.network.AdapterPlan;
import dev.weir.plan.network.ChannelPlan;
import dev.weir.plan.network.Connection;
import dev.weir.plan.network.Flow;
import dev.weir.plan.network.NodePlan;
import dev.weir.plan.network.PojoPlan;
import dev.weir.plan.network.ProcessorPlan;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A network's channels and processors, on one thread and by the journal's time. It has no adapters and no POJOs, so
 * nothing leaves it: what those sent in is in the journal.
 */
final class OfflineNetwork {
    private final Rules rules;
    private final Notes.Side notes;
    private final int stepBudget;
    private final Map<String, OfflineProcessor> processors = new LinkedHashMap<>();
    private final OfflineEngine[] engines;
    private final Map<Exit, Junction> exits = new HashMap<>();

    /** The events on a cycle's back edge, which wait until the event that caused them is through. */
    private final Queue<Runnable> circling = new ArrayDeque<>();

    private long nowMs;

    private record Exit(String node, Flow flow) {}

    OfflineNetwork(Rules rules, Lookups lookups, Notes.Side notes) {
        this.rules = rules;
        this.notes = notes;
        long budget = rules.plan().settings().stepBudget();
        stepBudget = budget > 0
                ? Math.clamp(budget, 1, Integer.MAX_VALUE)
                : EngineOptions.defaults().stepBudget();
        EngineOptions options = EngineOptions.defaults()
                .withClasses(rules.classes())
                .withLookups(lookups)
                .withStepBudget(stepBudget)
                .withFailures(failure -> notes.failed(failure.statement(), failure));
        for (ProcessorPlan plan : rules.processors()) {
            processors.put(plan.name(), new OfflineProcessor(rules.plan(), plan, options, () -> nowMs));
        }
        engines = processors.values().stream()
                .flatMap(processor -> processor.partitions().stream())
                .toArray(OfflineEngine[]::new);
        for (Connection connection : rules.plan().connections()) {
            for (Flow flow : connection.flows()) {
                receiver(connection, flow).ifPresent(receiver -> connect(connection.from(), flow, receiver));
            }
        }
    }

    private Optional<Consumer<Row>> receiver(Connection connection, Flow flow) {
        return switch (rules.plan().node(connection.to()).orElseThrow()) {
            case ProcessorPlan plan -> processor(plan.name()).receiver(connection.from(), flow.type());
            case ChannelPlan plan -> {
                Junction onward = exit(plan.name(), flow);
                yield Optional.of(connection.closesCycle() ? event -> circle(onward, event.retain()) : onward);
            }
            case AdapterPlan plan -> Optional.empty();
            case PojoPlan plan -> Optional.empty();
        };
    }

    private void circle(Junction onward, Row event) {
        circling.add(() -> onward.accept(event));
    }

    private void connect(String node, Flow flow, Consumer<Row> receiver) {
        if (processors.containsKey(node)) {
            processor(node).connect(flow, receiver);
        } else {
            exit(node, flow).connect(receiver);
        }
    }

    private Junction exit(String node, Flow flow) {
        return exits.computeIfAbsent(new Exit(node, flow), key -> new Junction());
    }

    ClassLoader classes() {
        return rules.classes();
    }

    OfflineProcessor processor(String name) {
        return requireNonNull(processors.get(name), name);
    }

    /**
     * Where recorded events come in: at their own node if that still emits their type, or else where {@code weir send}
     * would put them.
     *
     * @param isAnswer whether a POJO made them of other events, so that they have no other way in
     */
    Consumer<Row> entrance(String node, EventType recorded, boolean isAnswer) {
        Stream<NodePlan> adapters =
                rules.plan().nodes().stream().filter(other -> other instanceof AdapterPlan && !isAnswer);
        Junction entrance = new Junction();
        Stream.concat(rules.plan().node(node).stream(), adapters)
                .flatMap(source -> emits(source).stream()
                        .filter(type -> type.name().equals(recorded.name()))
                        .map(type -> converting(recorded, type, exit(source.name(), new Flow(null, type)))))
                .findFirst()
                .ifPresent(entrance::connect);
        if (!entrance.isConnected() && !isAnswer) {
            processors
                    .values()
                    .forEach(processor -> directly(processor, node, recorded).ifPresent(entrance::connect));
        }
        if (!entrance.isConnected()) {
            return event -> notes.unread(node, recorded.name());
        }
        Consumer<Row> way = entrance.shortened();
        return event -> {
            try {
                way.accept(event);
            } catch (RuntimeException | StackOverflowError | LinkageError e) {
                notes.failed(node, e);
            }
            finishCycles();
        };
    }

    private Optional<Consumer<Row>> directly(OfflineProcessor processor, String node, EventType recorded) {
        return processor
                .plan()
                .module()
                .eventType(recorded.name())
                .flatMap(type -> processor.receiver(node, type).map(input -> converting(recorded, type, input)));
    }

    private static List<EventType> emits(NodePlan node) {
        return switch (node) {
            case AdapterPlan adapter -> adapter.emits();
            case PojoPlan pojo -> pojo.emits();
            case ChannelPlan channel ->
                channel.imported() == null ? List.of() : channel.imported().emits();
            case ProcessorPlan processor -> List.of();
        };
    }

    /** A type may have gained or lost properties since the event was recorded. */
    private Consumer<Row> converting(EventType recorded, EventType wanted, Consumer<Row> receiver) {
        if (recorded.equals(wanted)) {
            return receiver;
        }
        RowWriter row = Rows.writer(wanted, rules.classes());
        return event -> {
            row.fill(event.toMap());
            receiver.accept(row);
        };
    }

    /** By the journal's time; {@link Long#MAX_VALUE} if nothing waits for that. */
    long nextTimerMs() {
        long earliestMs = Long.MAX_VALUE;
        for (OfflineEngine engine : engines) {
            earliestMs = Math.min(earliestMs, engine.nextTimerMs());
        }
        return earliestMs;
    }

    /** The first call starts the rules. */
    void advanceTo(long timeMs) {
        nowMs = timeMs;
        for (OfflineEngine engine : engines) {
            engine.catchUp(timeMs);
        }
        finishCycles();
    }

    private void finishCycles() {
        for (int steps = 0; !circling.isEmpty(); steps++) {
            if (steps == stepBudget) {
                circling.clear();
                notes.failed("a cycle", new RuleException("A cycle did not end within the network's stepBudget."));
            } else {
                circling.remove().run();
            }
        }
    }

    /** Repeats an on-demand insert, update or delete. */
    void change(String text) {
        try {
            rules.queries()
                    .apply(text)
                    .ifPresentOrElse(
                            query -> processor(query.processor())
                                    .partitions()
                                    .forEach(partition -> partition.change(query.statement())),
                            () -> notes.unfit(text));
        } catch (StatementFailure | RuleException e) {
            notes.failed("a query", e);
        }
        finishCycles();
    }

    /** Walks all the state. */
    List<StatementStatus> statements() {
        return Stream.of(engines)
                .flatMap(partition -> partition.engine().stream())
                .flatMap(engine -> engine.status().stream())
                .toList();
    }
}
