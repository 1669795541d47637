package dev.weir.epn;

import static java.util.Objects.requireNonNull;

import dev.weir.epn.syntax.NetworkSyntax;
import dev.weir.epn.syntax.NetworkSyntax.Header;
import dev.weir.epn.syntax.NetworkSyntax.Name;
import dev.weir.epn.syntax.NetworkSyntax.Settings;
import dev.weir.epn.syntax.NodeKind;
import dev.weir.plan.network.AdapterPlan;
import dev.weir.plan.network.ChannelPlan;
import dev.weir.plan.network.Connection;
import dev.weir.plan.network.Flow;
import dev.weir.plan.network.LatencyBudget;
import dev.weir.plan.network.NetworkPlan;
import dev.weir.plan.network.NetworkSettings;
import dev.weir.plan.network.NodePlan;
import dev.weir.plan.network.Ordering;
import dev.weir.plan.network.PojoPlan;
import dev.weir.plan.network.ProcessorPlan;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes the plan of a network that has no errors. */
final class NetworkPlanner {
    private final ProjectSources sources;
    private final Graph graph;

    NetworkPlanner(ProjectSources sources, Graph graph) {
        this.sources = sources;
        this.graph = graph;
    }

    NetworkPlan plan(NetworkSyntax syntax, List<LatencyBudget> budgets) {
        Header header = syntax.header();
        return new NetworkPlan(
                header == null ? sources.project().name() : header.name().text(),
                limits(texts(header == null ? null : header.settings())),
                graph.nodes().values().stream().map(this::node).toList(),
                connections(),
                budgets,
                syntax.propertyFiles().stream().map(Name::text).toList());
    }

    private static NetworkSettings limits(Map<String, String> settings) {
        return new NetworkSettings(
                Boolean.parseBoolean(settings.getOrDefault("durable", "").strip()),
                bytes(settings, "stateLimit"),
                whole(settings, "stepBudget", 0),
                millis(settings, "stuckAfter"),
                millis(settings, "keepFor"),
                bytes(settings, "keepAtMost"),
                millis(settings, "snapshotEvery"));
    }

    private NodePlan node(ResolvedNode node) {
        Map<String, String> settings = texts(node.syntax().settings());
        return switch (node.kind()) {
            case ADAPTER ->
                new AdapterPlan(node.name(), requireNonNull(node.adapter()).name(), settings, node.emits());
            case POJO ->
                new PojoPlan(
                        node.name(), requireNonNull(node.pojo()).constructor().getName(), settings, node.emits());
            case CHANNEL -> channel(node, settings);
            case PROCESSOR ->
                new ProcessorPlan(
                        node.name(),
                        sources.relative(requireNonNull(node.rules()).file()),
                        node.module().orElseThrow(),
                        whole(settings, "partitions", 1),
                        settings.get("partitionBy"),
                        settings.get("timeField"),
                        ordering(settings));
        };
    }

    private static Ordering ordering(Map<String, String> settings) {
        return new Ordering(
                millis(settings, "maxDelay"),
                settings.containsKey("maxDelay"),
                settings.containsKey("idleAfter") ? Math.max(1, millis(settings, "idleAfter")) : 0,
                whole(settings, "maxHeld", Ordering.DEFAULT_MAX_HELD));
    }

    private ChannelPlan channel(ResolvedNode node, Map<String, String> settings) {
        Name target = node.syntax().target();
        ChannelPlan.Import imported = null;
        if (target != null) {
            int dot = target.text().lastIndexOf('.');
            imported = new ChannelPlan.Import(
                    target.text().substring(0, dot), target.text().substring(dot + 1), node.emits());
        }
        return new ChannelPlan(
                node.name(),
                whole(settings, "capacity", 0),
                whole(settings, "threads", 1),
                settings.get("partitionBy"),
                switch (settings.getOrDefault("whenFull", "block")) {
                    case "dropOldest" -> ChannelPlan.WhenFull.DROP_OLDEST;
                    case "dropNewest" -> ChannelPlan.WhenFull.DROP_NEWEST;
                    default -> ChannelPlan.WhenFull.BLOCK;
                },
                node.syntax().exported(),
                imported,
                graph.offered(node).stream().map(Flow::type).distinct().toList(),
                settings.containsKey("stream") ? recording(settings) : null);
    }

    private static ChannelPlan.Recording recording(Map<String, String> settings) {
        return new ChannelPlan.Recording(
                requireNonNull(settings.get("stream")), millis(settings, "keepFor"), bytes(settings, "keepAtMost"));
    }

    /** Arrows between the same two nodes become one connection. */
    private List<Connection> connections() {
        Map<List<String>, List<Link>> byPair = graph.links().stream()
                .collect(Collectors.groupingBy(
                        link -> List.of(link.source(), link.target()), LinkedHashMap::new, Collectors.toList()));
        return byPair.values().stream().map(this::connection).toList();
    }

    private Connection connection(List<Link> links) {
        ResolvedNode from = graph.node(links.getFirst().from());
        ResolvedNode to = graph.node(links.getFirst().to());
        return new Connection(
                from.name(),
                to.name(),
                links.stream().flatMap(link -> link.flows().stream()).distinct().toList(),
                to.isQueuedChannel()
                        && WiringRules.closesCycle(graph, from, to, node -> node.kind() != NodeKind.ADAPTER));
    }

    private static Map<String, String> texts(@Nullable Settings settings) {
        return settings == null
                ? Map.of()
                : settings.entries().stream()
                        .collect(Collectors.toMap(
                                entry -> entry.key().text(),
                                entry -> entry.value().text()));
    }

    private static long millis(Map<String, String> settings, String key) {
        return BuiltInSettings.duration(settings.getOrDefault(key, ""))
                .map(Duration::toMillis)
                .orElse(0L);
    }

    private static long bytes(Map<String, String> settings, String key) {
        return BuiltInSettings.bytes(settings.getOrDefault(key, "")).orElse(0L);
    }

    private static int whole(Map<String, String> settings, String key, int orElse) {
        String text = settings.get(key);
        return text == null ? orElse : Integer.parseInt(text.strip());
    }
}
