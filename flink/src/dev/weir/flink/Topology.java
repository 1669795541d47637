package dev.weir.flink;

import dev.weir.cluster.Clock;
import dev.weir.flink.connector.Input;
import dev.weir.flink.connector.Stamper;
import dev.weir.flink.connector.Watermarks;
import dev.weir.flink.shuffle.Batch;
import dev.weir.flink.shuffle.Event;
import dev.weir.flink.shuffle.Inlet;
import dev.weir.flink.shuffle.Route;
import dev.weir.flink.shuffle.Router;
import dev.weir.flink.task.OrderedOperator;
import dev.weir.flink.task.Relay;
import dev.weir.flink.task.Work;
import dev.weir.plan.network.Flow;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.flink.api.common.ExecutionConfig.ClosureCleanerLevel;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.ExecutionOptions;
import org.apache.flink.configuration.PipelineOptions;
import org.apache.flink.configuration.ReadableConfig;
import org.apache.flink.runtime.state.KeyGroupRangeAssignment;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/**
 * Adds Weir's operators to a Flink job. Each task is one chain: a source and its {@link Stamper}, or an
 * {@link OrderedOperator}; then a {@link Router} for each shuffle that it feeds, or a sink.
 *
 * <p>An operator's name is also the id under which a savepoint has its state.
 */
final class Topology {
    private static final Duration ALIGNMENT_INTERVAL = Duration.ofMillis(200);

    private record Port(String node, Flow flow) {}

    private final StreamExecutionEnvironment flink;
    private final Map<Port, Integer> ports = new HashMap<>();
    private final Map<Integer, List<DataStream<Event>>> senders = new HashMap<>();
    private int sources;

    Topology(StreamExecutionEnvironment flink) {
        this.flink = flink;
        Configuration needed = new Configuration();
        needed.set(PipelineOptions.OBJECT_REUSE, true);
        needed.set(PipelineOptions.OPERATOR_CHAINING, true);
        needed.set(PipelineOptions.OPERATOR_CHAINING_CHAIN_OPERATORS_WITH_DIFFERENT_MAX_PARALLELISM, true);
        needed.set(PipelineOptions.GENERIC_TYPES, true);
        needed.set(PipelineOptions.CLOSURE_CLEANER_LEVEL, ClosureCleanerLevel.NONE);
        needed.set(ExecutionOptions.RUNTIME_MODE, RuntimeExecutionMode.STREAMING);
        flink.configure(needed);
    }

    /** The number of a kind of event that a node puts out. */
    int port(String node, Flow flow) {
        return ports.computeIfAbsent(new Port(node, flow), port -> ports.size());
    }

    void addSource(Input input, Clock clock, Collection<Integer> sent) {
        int parallelism = Math.min(flink.getParallelism(), input.partitions());
        DataStream<Event> stamped = flink.fromSource(input.source(), watermarks(clock), input.name(), Event.TYPE)
                .uid(input.name())
                .setParallelism(parallelism)
                .transform("stamp", Event.TYPE, new Stamper(sources++, clock))
                .uid(input.name() + ": stamps")
                .setParallelism(parallelism);
        offer(stamped, sent);
    }

    private WatermarkStrategy<Event> watermarks(Clock clock) {
        return configuration()
                .getOptional(Options.MAX_DRIFT)
                .filter(drift -> !clock.isWall())
                .map(drift -> Watermarks.of(clock).withWatermarkAlignment("weir", drift, ALIGNMENT_INTERVAL))
                .orElse(Watermarks.of(clock));
    }

    ReadableConfig configuration() {
        return flink.getConfiguration();
    }

    /** Says that the events of these ports come from this stream. */
    void offer(DataStream<Event> stream, Collection<Integer> sent) {
        sent.forEach(
                port -> senders.computeIfAbsent(port, key -> new ArrayList<>()).add(stream));
    }

    List<DataStream<Event>> sendersOf(int port) {
        return senders.getOrDefault(port, List.of());
    }

    /** @param single whether one task is to get all the events */
    Shuffle shuffle(String name, boolean single) {
        return new Shuffle(name, single);
    }

    /** The ways into one operator. */
    final class Shuffle {
        private final String name;
        private final int parallelism;
        private final int keyGroups;
        private final List<Inlet> inlets = new ArrayList<>();
        private final Map<Inlet, Integer> inletNumbers = new HashMap<>();
        private final List<Route> routes = new ArrayList<>();
        private final Set<DataStream<Event>> streams = new LinkedHashSet<>();

        private Shuffle(String name, boolean single) {
            this.name = name;
            parallelism = single ? 1 : flink.getParallelism();
            int configured = flink.getMaxParallelism();
            keyGroups = single
                    ? 1
                    : configured > 0 ? configured : KeyGroupRangeAssignment.DEFAULT_LOWER_BOUND_MAX_PARALLELISM;
        }

        int inlet(Inlet inlet) {
            return inletNumbers.computeIfAbsent(inlet, key -> {
                inlets.add(inlet);
                return inlets.size() - 1;
            });
        }

        List<Inlet> inlets() {
            return List.copyOf(inlets);
        }

        void add(Route route) {
            routes.add(route);
            followClockOf(route.port());
        }

        void followClockOf(int port) {
            streams.addAll(sendersOf(port));
        }

        boolean isFed() {
            return !streams.isEmpty();
        }

        SingleOutputStreamOperator<Event> into(Work work) {
            DataStream<byte[]> batches =
                    streams.stream().map(this::route).reduce(Topology::union).orElseThrow();
            return Batch.shuffle(batches)
                    .transform(name, Event.TYPE, new OrderedOperator(inlets, work))
                    .uid(name)
                    .setParallelism(parallelism)
                    .setMaxParallelism(keyGroups);
        }

        void into(Sink<Event> sink) {
            into(new Relay())
                    .filter(event -> !event.isTick())
                    .name("events")
                    .setParallelism(parallelism)
                    .sinkTo(sink)
                    .name(name)
                    .uid(name + ": sink")
                    .setParallelism(parallelism);
        }

        private DataStream<byte[]> route(DataStream<Event> from) {
            return from.transform("to " + name, Batch.TYPE, new Router(inlets, routes, keyGroups))
                    .setParallelism(from.getParallelism());
        }
    }

    @SuppressWarnings("unchecked")
    private static DataStream<byte[]> union(DataStream<byte[]> some, DataStream<byte[]> more) {
        return some.union(more);
    }
}
