package dev.weir.network;

import static java.util.Objects.requireNonNull;

import dev.weir.api.adapter.AdapterCatalog;
import dev.weir.api.adapter.Lookups;
import dev.weir.api.adapter.Settings;
import dev.weir.engine.RuleException;
import dev.weir.engine.StatementFailure;
import dev.weir.plan.network.AdapterPlan;
import dev.weir.plan.network.ChannelPlan;
import dev.weir.plan.network.Connection;
import dev.weir.plan.network.Flow;
import dev.weir.plan.network.NodePlan;
import dev.weir.plan.network.PojoPlan;
import dev.weir.plan.network.ProcessorPlan;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The nodes of one deployment, wired together. Building one starts nothing, which is all that a dry run needs. */
final class Graph {
    private final Site site;
    private final Release release;
    private final @Nullable Player player;
    private final Lookups lookups;
    private final Counters counters = new Counters();
    private final Map<String, Node> nodes = new LinkedHashMap<>();
    private final Map<String, AdapterHost> adapters = new ConcurrentHashMap<>();
    private final List<Partition> partitions;
    private final List<EventQueue> queues;
    private final Entrances entrances;

    private Graph(Site site, Release release, @Nullable Player player) {
        this.site = site;
        this.release = release;
        this.player = player;
        lookups = player == null ? new DatabaseLookups(this) : new RecordedLookups(this);
        AdapterCatalog catalog = AdapterCatalog.installed().with(release.classes());
        for (NodePlan plan : release.plan().nodes()) {
            int index = nodes.size();
            nodes.put(
                    plan.name(),
                    switch (plan) {
                        case AdapterPlan adapter -> new AdapterNode(this, index, adapter, catalog);
                        case ChannelPlan channel -> new ChannelNode(this, index, channel);
                        case ProcessorPlan processor -> new ProcessorNode(this, index, processor);
                        case PojoPlan pojo -> new PojoNode(this, index, pojo);
                    });
        }
        for (Connection connection : release.plan().connections()) {
            for (Flow flow : connection.flows()) {
                Receiver receiver = node(connection.to()).receiver(connection, flow);
                node(connection.from()).exit(flow).connect(receiver);
            }
        }
        partitions = nodes(ProcessorNode.class).stream()
                .flatMap(processor -> processor.partitions().stream())
                .toList();
        queues = nodes(ChannelNode.class).stream()
                .flatMap(channel -> channel.queues().stream())
                .toList();
        entrances = new Entrances(this);
    }

    /** @param player what drives it, in a durable application */
    static Graph build(Site site, Release release, @Nullable Player player) {
        try {
            return new Graph(site, release, player);
        } catch (RuleException | StatementFailure | IllegalArgumentException e) {
            throw new NetworkException(site.secrets.redact(String.valueOf(e.getMessage())));
        } catch (LinkageError e) {
            throw new NetworkException("A class of the project cannot be loaded: " + e);
        }
    }

    /** Null unless the graph is durable. */
    @Nullable
    Player player() {
        return player;
    }

    /** Null unless the graph is durable. */
    @Nullable
    Durability durability() {
        return player == null ? null : site.durability;
    }

    /** When processors on the wall clock start. */
    long startMs() {
        return player == null ? System.currentTimeMillis() : player.startMs();
    }

    Lookups lookups() {
        return lookups;
    }

    /** The way to an adapter that takes events. Only while the graph is being built. */
    Receiver toOutput(String adapter, Flow flow, Receiver output) {
        return withoutRemovals(
                player == null
                        ? output
                        : player.deliveries().to(this, adapter, true).through(flow, output));
    }

    /** The same for a sink in memory, such as a POJO. */
    Receiver toSink(String sink, Flow flow, boolean takesRemovals, Receiver receiver) {
        if (player == null) {
            return receiver;
        }
        Receiver numbered = player.deliveries().to(this, sink, false).through(flow, receiver);
        return takesRemovals ? numbered : withoutRemovals(numbered);
    }

    private static Receiver withoutRemovals(Receiver receiver) {
        return (passage, event) -> {
            if (!passage.isRemoval()) {
                receiver.accept(passage, event);
            }
        };
    }

    Site site() {
        return site;
    }

    Release release() {
        return release;
    }

    Counters counters() {
        return counters;
    }

    Entrances entrances() {
        return entrances;
    }

    List<Partition> partitions() {
        return partitions;
    }

    /** One for each node, and one for events that are sent straight to a processor. */
    int stationCount() {
        return release.plan().nodes().size() + 1;
    }

    Node node(String name) {
        return requireNonNull(nodes.get(name), name);
    }

    Optional<Node> find(String name) {
        return Optional.ofNullable(nodes.get(name));
    }

    <T extends Node> List<T> nodes(Class<T> kind) {
        return nodes.values().stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** The adapters that this graph needs, with those that record and import its channels. */
    List<AdapterSpec> adapterSpecs() {
        List<AdapterSpec> specs = new ArrayList<>();
        nodes(AdapterNode.class).forEach(adapter -> specs.add(adapter.spec()));
        nodes(ChannelNode.class).forEach(channel -> channel.recorder().ifPresent(specs::add));
        for (NodePlan plan : release.plan().nodes()) {
            if (plan instanceof ChannelPlan channel && channel.imported() != null) {
                ChannelPlan.Import from = channel.imported();
                AdapterSpec.Factory factory = new AdapterSpec.OfImport(from.application(), from.channel());
                specs.add(new AdapterSpec(
                        plan.name(), factory, Settings.of(List.of(), Map.of()), from.emits(), List.of()));
            }
        }
        return specs;
    }

    void attach(AdapterHost host) {
        adapters.put(host.name(), host);
    }

    Optional<AdapterHost> adapter(String name) {
        return Optional.ofNullable(adapters.get(name));
    }

    AdapterHost runningAdapter(String name) {
        return requireNonNull(adapters.get(name), name);
    }

    List<AdapterHost> adapters() {
        return List.copyOf(adapters.values());
    }

    /** Loads a class of the project's or, for an installed adapter, of Weir's. */
    Class<?> load(String node, String className) {
        for (ClassLoader loader : List.of(release.classes(), Graph.class.getClassLoader())) {
            try {
                return Class.forName(className, false, loader);
            } catch (ClassNotFoundException notHere) {
                continue;
            }
        }
        throw new NetworkException(node + ": there is no class " + className + ".");
    }

    /** By which a stack shows the node that its thread was in. */
    Map<String, Set<String>> classesByNode() {
        return nodes(Node.class).stream()
                .collect(Collectors.toMap(
                        Node::name, node -> node.classes().map(Class::getName).collect(Collectors.toSet())));
    }

    /** Whether every queue is empty and every event from one has been processed. */
    boolean isDrained() {
        Durability durability = durability();
        if (durability != null) {
            return durability.isDrained();
        }
        // In this order: an event that moves on between the two sums can only make them differ.
        long finished = queues.stream().mapToLong(EventQueue::finished).sum();
        return finished == queues.stream().mapToLong(EventQueue::accepted).sum();
    }

    /** Whether the graph was stopped with events still in its queues. */
    boolean hasAbandonedEvents() {
        return queues.stream().anyMatch(EventQueue::wasAbandoned);
    }

    /** Waits for the events now in the queues to reach their sinks, however many more arrive meanwhile. */
    boolean awaitQueuedEvents() {
        Durability durability = durability();
        if (durability != null) {
            // What a POJO emits goes through the journal again.
            return IntStream.rangeClosed(0, nodes(PojoNode.class).size()).allMatch(round -> durability.awaitBacklog());
        }
        // Each round sees them through one more queue, and no path without a cycle has more than there are.
        for (int round = 0; round < nodes(ChannelNode.class).size(); round++) {
            for (EventQueue queue : queues) {
                long accepted = queue.accepted();
                for (long seen = queue.finished(); seen < accepted; seen = queue.finished()) {
                    long before = seen;
                    if (!Waiting.until(() -> queue.finished() > before, Waiting.PATIENCE)) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    /** Waits until nothing moves, which needs the gate closed or the sources stopped. Fails on an endless cycle. */
    boolean drain() {
        return Waiting.until(site.gate::isEmpty, Waiting.PATIENCE)
                && awaitQueuedEvents()
                && Waiting.until(() -> site.gate.isEmpty() && isDrained(), Waiting.PATIENCE);
    }

    /** Stops the POJOs, each after those that feed it, so that what a stop hook emits still arrives. Then the rest. */
    void stop(boolean flowing) {
        Set<Node> upstreamFirst = new LinkedHashSet<>();
        nodes.values().forEach(node -> addAfterSources(node, upstreamFirst, new HashSet<>()));
        for (Node node : upstreamFirst) {
            if (node instanceof PojoNode) {
                node.stop();
                if (flowing) {
                    awaitQueuedEvents();
                }
            } else if (flowing
                    && player == null
                    && node instanceof ProcessorNode processor
                    && processor.plan().timeField() != null) {
                releaseWaiting(processor);
                awaitQueuedEvents();
            }
        }
        nodes(ChannelNode.class).forEach(Node::stop);
    }

    private void releaseWaiting(ProcessorNode processor) {
        try (Passage passage = Passage.open(site)) {
            passage.beginInside(this, System.nanoTime());
            try {
                processor.partitions().forEach(partition -> partition.releaseWaiting(passage));
            } finally {
                passage.end();
            }
        }
    }

    private void addAfterSources(Node node, Set<Node> ordered, Set<Node> visiting) {
        if (!ordered.contains(node) && visiting.add(node)) {
            release.plan()
                    .connectionsTo(node.name())
                    .forEach(link -> addAfterSources(node(link.from()), ordered, visiting));
            ordered.add(node);
        }
    }
}
