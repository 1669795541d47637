package dev.weir.network;

import static java.util.Objects.requireNonNull;

import dev.weir.api.EventType;
import dev.weir.api.adapter.Settings;
import dev.weir.api.admin.NodeStatus;
import dev.weir.latency.Station;
import dev.weir.plan.network.ChannelPlan;
import dev.weir.plan.network.ChannelPlan.WhenFull;
import dev.weir.plan.network.Flow;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A junction on the event's own thread, or queues with threads of their own. */
final class ChannelNode extends Node {
    private static final int BATCH_SIZE = 64;

    private final ChannelPlan plan;
    private final List<EventQueue> queues = new ArrayList<>();
    private final List<Thread> threads = new ArrayList<>();
    private final List<Exit> entrances = new ArrayList<>();
    private final Set<Flow> published = new HashSet<>();
    private final Set<Flow> recorded = new HashSet<>();
    private final String recorderName;

    ChannelNode(Graph graph, int index, ChannelPlan plan) {
        super(graph, new Station(index, plan.name(), "channel", plan.isQueued() && graph.player() == null));
        this.plan = plan;
        recorderName = StreamRecorder.nameFor(plan.name());
        int lanes = !hasQueues() ? 0 : plan.partitionBy() == null ? 1 : plan.threads();
        for (int lane = 0; lane < lanes; lane++) {
            queues.add(new EventQueue(Math.ceilDiv(plan.capacity(), lanes)));
        }

        if (plan.imported() != null) {
            for (EventType type : plan.imported().emits()) {
                Exit entrance = newExit(type);
                entrance.connect(receiver(new Flow(null, type), false));
                entrances.add(entrance);
            }
        }
    }

    /** In a durable application the journal is the one queue, since threads behind it would reorder events. */
    private boolean hasQueues() {
        return plan.isQueued() && graph.player() == null;
    }

    List<EventQueue> queues() {
        return queues;
    }

    /** The adapter that records this channel, if it is recorded. */
    Optional<AdapterSpec> recorder() {
        return Optional.ofNullable(plan.recording())
                .map(recording -> new AdapterSpec(
                        recorderName,
                        new AdapterSpec.OfStream(recording.stream()),
                        Settings.of(List.of(), Map.of()),
                        List.of(),
                        plan.types()));
    }

    /** Called once the deployment can no longer fail. */
    void goLive() {
        if (plan.recording() != null) {
            StreamRecorder.applyRetention(graph.site(), plan.recording());
        }
    }

    @Override
    List<Exit> entrances() {
        return entrances;
    }

    @Override
    Receiver receiver(Flow flow, boolean closesCycle) {
        Exit exit = exit(flow);
        if (plan.exported() && published.add(flow)) {
            Receiver publisher = graph.site().surroundings.exchange().publisher(graph.site().name, name(), flow.type());
            exit.connect(graph.toSink(name() + ".export", flow, false, publisher));
        }
        if (plan.recording() != null && recorded.add(flow)) {
            exit.connect(graph.toOutput(recorderName, flow, new OutputConnection(graph, recorderName, flow.type())));
        }
        Player player = graph.player();
        if (player != null && closesCycle) {
            return (passage, event) -> player.sendLater(passage, exit, event);
        }
        if (!hasQueues()) {
            return (passage, event) -> {
                int depth = passage.journey().enter(station);
                exit.send(passage, event);
                passage.journey().returnTo(depth);
            };
        }
        Partitioning partitioning = new Partitioning(flow.type(), plan.partitionBy(), queues.size());
        // A thread that waited here could be the very one that has to make room.
        boolean cannotBlock = closesCycle && plan.whenFull() == WhenFull.BLOCK;
        WhenFull whenFull = cannotBlock ? WhenFull.DROP_NEWEST : plan.whenFull();
        return (passage, event) -> {
            int depth = passage.journey().enter(station);
            boolean lossless = queues.get(partitioning.laneOf(event)).put(passage, exit, event, whenFull);
            passage.journey().returnTo(depth);
            if (!lossless && cannotBlock) {
                graph.site()
                        .faults
                        .report(name(), null, "The queue is full, and a cycle cannot wait. Raise its capacity.", event);
            }
        };
    }

    @Override
    void start() {
        for (int i = 0; hasQueues() && i < plan.threads(); i++) {
            EventQueue queue = queues.get(i % queues.size());
            // Threads that share a queue take one event each, or the first would take them all.
            int batchSize = queues.size() == plan.threads() ? BATCH_SIZE : 1;
            threads.add(graph.site().startThread(name(), String.valueOf(i + 1), () -> empty(queue, batchSize)));
        }
    }

    private void empty(EventQueue queue, int batchSize) {
        EventQueue.@Nullable Slot[] batch = new EventQueue.Slot[batchSize];
        try (Passage passage = Passage.open(graph.site())) {
            for (int count = queue.take(batch); count > 0; count = queue.take(batch)) {
                passage.beginInside(graph, System.nanoTime());
                try {
                    for (int i = 0; i < count; i++) {
                        requireNonNull(batch[i]).deliver(passage);
                    }
                } finally {
                    passage.end();
                    queue.finish(count);
                }
            }
        }
    }

    @Override
    void stop() {
        int lost = queues.stream().mapToInt(EventQueue::close).sum();
        if (lost > 0) {
            graph.site().faults.warn(name() + " did not drain in time; " + lost + " events were dropped.");
        }
        threads.forEach(Waiting::forEnd);
    }

    @Override
    Stream<Class<?>> classes() {
        return plan.isQueued() ? Stream.of(EventQueue.class) : Stream.empty();
    }

    @Override
    NodeStatus status(long in, long out, long errors) {
        ChannelPlan.Import imported = plan.imported();
        String detail = (hasQueues() ? "queued" : "synchronous")
                + (plan.exported() ? ", exported" : "")
                + (plan.recording() == null ? "" : ", stream " + plan.recording().stream())
                + (imported == null ? "" : ", from " + imported.application() + "." + imported.channel());
        long dropped = queues.stream().mapToLong(EventQueue::dropped).sum()
                + graph.adapter(name()).map(AdapterHost::dropped).orElse(0L)
                + graph.adapter(recorderName).map(AdapterHost::dropped).orElse(0L);
        int queued = queues.stream().mapToInt(EventQueue::size).sum();
        return new NodeStatus(
                name(),
                station.kind(),
                detail,
                in,
                out,
                errors + graph.site().faults.countOf(recorderName),
                dropped,
                queued,
                hasQueues() ? plan.capacity() : 0,
                0,
                Map.of(),
                List.of());
    }
}
