package dev.weir.network.replay;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.RowListener;
import dev.weir.engine.Engine;
import dev.weir.engine.EngineOptions;
import dev.weir.network.Partitioning;
import dev.weir.plan.network.Connection;
import dev.weir.plan.network.Flow;
import dev.weir.plan.network.NetworkPlan;
import dev.weir.plan.network.ProcessorPlan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/** A processor's engines in a replay, and who listens to them. It is wired first, and then run by one thread. */
final class OfflineProcessor {
    private final ProcessorPlan plan;
    private final List<String> sources;
    private final LongSupplier journalClock;
    private final OfflineEngine[] partitions;
    private final List<Consumer<Engine>> listeners = new ArrayList<>();
    private final Map<EventType, Junction> late = new HashMap<>();

    OfflineProcessor(NetworkPlan network, ProcessorPlan plan, EngineOptions options, LongSupplier journalClock) {
        this.plan = plan;
        this.journalClock = journalClock;
        sources = network.connectionsTo(plan.name()).stream()
                .map(Connection::from)
                .toList();
        Consumer<Engine> onStart = engine -> listeners.forEach(listener -> listener.accept(engine));
        partitions = Stream.generate(() -> new OfflineEngine(plan, sources, options, onStart))
                .limit(plan.partitions())
                .toArray(OfflineEngine[]::new);
    }

    ProcessorPlan plan() {
        return plan;
    }

    List<OfflineEngine> partitions() {
        return List.of(partitions);
    }

    /** No row will be put out with an earlier time than this. */
    long clockMs() {
        long earliestMs = Long.MAX_VALUE;
        for (OfflineEngine partition : partitions) {
            earliestMs = Math.min(earliestMs, partition.clockMs());
        }
        return earliestMs;
    }

    /** @param listener is made for each partition */
    void listen(String statement, Function<Engine, RowListener> listener) {
        listeners.add(engine -> engine.addListener(statement, listener.apply(engine)));
    }

    void connect(Flow flow, Consumer<Row> receiver) {
        String statement = flow.statement();
        if (statement == null || plan.isLate(flow)) {
            lateExit(flow.type()).connect(receiver);
        } else {
            listen(statement, engine -> receiver::accept);
        }
    }

    private Junction lateExit(EventType type) {
        return late.computeIfAbsent(type, key -> new Junction());
    }

    /** The way in for a node's events of one type; empty if the rules do not know the type. */
    Optional<Consumer<Row>> receiver(String node, EventType type) {
        String key = plan.partitionBy();
        return plan.module()
                .eventType(type.name())
                .filter(own -> key == null || type.indexOf(key) >= 0)
                .map(own -> receiver(
                        sources.indexOf(node), plan.module().eventTypes().indexOf(own), type));
    }

    private Consumer<Row> receiver(int source, int ownType, EventType type) {
        Partitioning partitioning = new Partitioning(type, plan.partitionBy(), partitions.length);
        int timeColumn = plan.timeField() == null ? -1 : type.indexOf(plan.timeField());
        Junction tooLate = lateExit(type);
        return event -> {
            OfflineEngine partition = partitions[partitioning.laneOf(event)];
            partition.catchUp(journalClock.getAsLong());
            if (!partition.offer(source, ownType, event, timeColumn)) {
                tooLate.accept(event);
            }
        };
    }
}
