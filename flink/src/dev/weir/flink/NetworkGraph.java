package dev.weir.flink;

import dev.weir.api.EventType;
import dev.weir.api.StatementAnnotation;
import dev.weir.api.adapter.SettingDescriptor;
import dev.weir.api.pojo.PojoClass;
import dev.weir.cluster.Clock;
import dev.weir.cluster.Feed;
import dev.weir.cluster.JobException;
import dev.weir.cluster.JobOptions;
import dev.weir.cluster.NetworkJob;
import dev.weir.cluster.Wiring;
import dev.weir.flink.connector.AdapterSite;
import dev.weir.flink.connector.FileConnector;
import dev.weir.flink.connector.Input;
import dev.weir.flink.connector.KafkaConnector;
import dev.weir.flink.shuffle.Inlet;
import dev.weir.flink.shuffle.Route;
import dev.weir.flink.task.PojoWork;
import dev.weir.flink.task.StagePlan;
import dev.weir.network.NetworkException;
import dev.weir.network.Secrets;
import dev.weir.plan.Statement;
import dev.weir.plan.network.AdapterPlan;
import dev.weir.plan.network.ChannelPlan;
import dev.weir.plan.network.Flow;
import dev.weir.plan.network.NodePlan;
import dev.weir.plan.network.PojoPlan;
import dev.weir.plan.network.ProcessorPlan;
import dev.weir.plan.partition.KeyPath;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds the job of a project's network, each node after those that feed it. */
final class NetworkGraph {
    private final NetworkJob job;
    private final JobOptions options;
    private final Topology topology;
    private final ClassLoader classes;
    private final Wiring wiring;
    private final Set<String> added = new HashSet<>();

    NetworkGraph(NetworkJob job, JobOptions options, Topology topology, ClassLoader classes) {
        this.job = job;
        this.options = options;
        this.topology = topology;
        this.classes = classes;
        wiring = new Wiring(job.plan());
    }

    /** The inputs come first, since their order settles that of events of equal time. */
    void build() {
        for (NodePlan node : job.plan().nodes()) {
            if (node instanceof AdapterPlan adapter && !adapter.emits().isEmpty()) {
                addInput(adapter);
                added.add(adapter.name());
            }
        }
        job.plan().nodes().forEach(this::add);
    }

    private void add(NodePlan node) {
        if (node instanceof ChannelPlan || !added.add(node.name())) {
            return;
        }
        List<Feed> feeds = wiring.into(node.name());
        feeds.forEach(feed -> add(wiring.node(feed.from())));
        if (node instanceof ProcessorPlan processor) {
            addProcessor(processor, feeds);
        } else if (node instanceof PojoPlan pojo) {
            addPojo(pojo, feeds);
        } else if (node instanceof AdapterPlan adapter && !feeds.isEmpty()) {
            addOutput(adapter, feeds);
        }
    }

    private void addInput(AdapterPlan adapter) {
        AdapterSite site = site(adapter, wiring.clockOf(adapter), List.of());
        List<Input> inputs = isKafka(adapter) ? KafkaConnector.inputs(site) : List.of(FileConnector.input(site));
        inputs.forEach(input -> topology.addSource(input, site.clock(), site.ports()));
    }

    private void addProcessor(ProcessorPlan processor, List<Feed> feeds) {
        List<Stages.Entrance> entrances = feeds.stream()
                .map(feed -> new Stages.Entrance(
                        port(feed),
                        feed.arriving().type(),
                        feed.isOfLateEvents() ? Route.Takes.LATE : Route.Takes.ON_TIME))
                .toList();
        Map<String, Integer> rowPorts = new HashMap<>();
        job.plan().connectionsFrom(processor.name()).stream()
                .flatMap(connection -> connection.flows().stream())
                .filter(flow -> !processor.isLate(flow))
                .forEach(flow -> rowPorts.put(flow.statement(), topology.port(processor.name(), flow)));
        StagePlan.Settings settings = new StagePlan.Settings(
                processor.ordering(), ZoneOffset.UTC, job.plan().settings().stepBudget(), true, null);
        new Stages(topology, processor.name(), processor.module(), settings).add(entrances, rowPorts);
    }

    /** One object gets all the events in order, unless channels with several threads say that it need not. */
    private void addPojo(PojoPlan pojo, List<Feed> feeds) {
        Topology.Shuffle shuffle =
                topology.shuffle(pojo.name(), feeds.stream().anyMatch(feed -> feed.threaded() == null));
        List<PojoWork.Arrival> arrivals = new ArrayList<>();
        for (Feed feed : feeds) {
            if (route(
                            feed,
                            shuffle,
                            feed.threaded() == null ? null : feed.threaded().partitionBy(),
                            true)
                    == arrivals.size()) {
                arrivals.add(new PojoWork.Arrival(feed.arriving(), annotations(feed)));
            }
        }
        Map<String, String> settings = fillIn(pojo.name(), pojoClass(pojo).settings(), pojo.settings());
        List<Integer> ports = ports(pojo.name(), pojo.emits());
        PojoWork work = new PojoWork(
                new PojoPlan(pojo.name(), pojo.className(), settings, pojo.emits()),
                Objects.requireNonNullElse(options.dataFolder(), ""),
                arrivals,
                ports);
        topology.offer(shuffle.into(work), ports);
    }

    private PojoClass pojoClass(PojoPlan pojo) {
        try {
            return PojoClass.of(Class.forName(pojo.className(), false, classes));
        } catch (ClassNotFoundException e) {
            throw new JobException(pojo.name() + ": the job's jar has no class " + pojo.className() + ".", e);
        }
    }

    private List<StatementAnnotation> annotations(Feed feed) {
        return wiring.node(feed.from()) instanceof ProcessorPlan processor
                        && feed.sent().statement() instanceof String name
                ? processor.module().statement(name).map(Statement::annotations).orElse(List.of())
                : List.of();
    }

    /** A file is written by one task, and a topic by one for each key, so that both keep a single engine's order. */
    private void addOutput(AdapterPlan adapter, List<Feed> feeds) {
        List<EventType> types =
                feeds.stream().map(feed -> feed.arriving().type()).distinct().toList();
        AdapterSite site = site(adapter, Clock.WALL, types);
        Topology.Shuffle shuffle = topology.shuffle(adapter.name(), !isKafka(adapter));
        feeds.forEach(feed -> route(feed, shuffle, site.plan().settings().get("key"), false));
        shuffle.into(
                isKafka(adapter)
                        ? KafkaConnector.output(site, topology.configuration().get(Options.TRANSACTION_TIMEOUT))
                        : FileConnector.output(site));
    }

    /** Returns the inlet. */
    private int route(Feed feed, Topology.Shuffle shuffle, @Nullable String key, boolean takesRemovals) {
        Flow flow = feed.arriving();
        int inlet = shuffle.inlet(new Inlet(
                feed.from() + "["
                        + Objects.requireNonNullElse(
                                flow.statement(), flow.type().name()) + "]",
                flow.type()));
        shuffle.add(new Route(
                port(feed),
                inlet,
                key == null ? List.of() : List.of(new KeyPath(List.of(key))),
                feed.isOfLateEvents() ? Route.Takes.LATE : Route.Takes.ALL,
                takesRemovals));
        return inlet;
    }

    private AdapterSite site(AdapterPlan adapter, Clock clock, List<EventType> received) {
        Map<String, String> settings = fillIn(adapter.name(), AdapterSite.settingsOf(adapter), adapter.settings());
        return new AdapterSite(
                job.name(),
                new AdapterPlan(adapter.name(), adapter.kind(), settings, adapter.emits()),
                options.dataFolder(),
                clock,
                ports(adapter.name(), adapter.emits()),
                received);
    }

    private Map<String, String> fillIn(String node, List<SettingDescriptor> declared, Map<String, String> written) {
        try {
            return new Secrets().fillIn(node, declared, written, this::variable);
        } catch (NetworkException e) {
            throw new JobException(
                    String.valueOf(e.getMessage())
                            .replace("the server's environment", "the job's --set arguments or environment"),
                    e);
        }
    }

    private Optional<String> variable(String name) {
        return Optional.ofNullable(options.variables().get(name))
                .or(() -> Optional.ofNullable(System.getenv(name)))
                .or(() -> Optional.ofNullable(job.properties().get(name)));
    }

    private List<Integer> ports(String node, List<EventType> emitted) {
        return emitted.stream()
                .map(type -> topology.port(node, new Flow(null, type)))
                .toList();
    }

    private int port(Feed feed) {
        return topology.port(feed.from(), feed.sent());
    }

    private static boolean isKafka(AdapterPlan adapter) {
        return adapter.kind().equals("kafka");
    }
}
