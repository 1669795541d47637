package dev.weir.network;

import dev.weir.plan.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The open {@link Tap}s of an application, attached to the exits of whichever graph runs. Thread-safe. */
final class Followers {
    private final Site site;
    private final List<Tap> taps = new ArrayList<>();

    Followers(Site site) {
        this.site = site;
    }

    synchronized Tap open(@Nullable String target) {
        Graph graph = site.graph();
        if (target != null
                && graph.find(target).isEmpty()
                && StatementRef.matching(graph, target).isEmpty()) {
            String nodes = graph.nodes(Node.class).stream().map(Node::name).collect(Collectors.joining(", "));
            throw new NetworkException(
                    "'%s' has no node or statement '%s'. Its nodes are: %s.".formatted(site.name, target, nodes));
        }
        Tap tap = new Tap(target, this::remove);
        taps.add(tap);
        attachTo(graph);
        return tap;
    }

    private synchronized void remove(Tap tap) {
        if (taps.remove(tap)) {
            attachTo(site.graph());
        }
    }

    synchronized void closeAll() {
        List.copyOf(taps).forEach(Tap::close);
    }

    synchronized void attachTo(Graph graph) {
        Map<Exit, List<Tap>> byExit = new HashMap<>();
        for (Tap tap : taps) {
            exitsOf(graph, tap.target())
                    .distinct()
                    .forEach(exit -> byExit.computeIfAbsent(exit, key -> new ArrayList<>())
                            .add(tap));
        }
        for (Node node : graph.nodes(Node.class)) {
            node.exits().forEach(exit -> exit.setTaps(byExit.getOrDefault(exit, List.of())));
        }
        graph.nodes(ProcessorNode.class).forEach(ProcessorNode::invalidate);
    }

    private static Stream<Exit> exitsOf(Graph graph, @Nullable String target) {
        if (target == null) {
            return graph.nodes(ProcessorNode.class).stream().flatMap(Followers::outputOf);
        }
        Node node = graph.find(target).orElse(null);
        if (node == null) {
            return StatementRef.matching(graph, target).stream()
                    .flatMap(found -> Stream.ofNullable(found.processor().exitOf(found.statement())));
        }
        if (node instanceof ProcessorNode processor) {
            return outputOf(processor);
        }
        // A sink sends nothing on, so following it shows what reaches it.
        return !node.exits().isEmpty()
                ? node.exits().stream()
                : graph.release().plan().connectionsTo(target).stream()
                        .flatMap(link -> link.flows().stream().map(graph.node(link.from())::exit));
    }

    private static Stream<Exit> outputOf(ProcessorNode processor) {
        Stream<Exit> wired = processor.graph.release().plan().connectionsFrom(processor.name()).stream()
                .flatMap(link -> link.flows().stream().map(processor::exit));
        Stream<Exit> selects = processor.plan().module().statements().stream()
                .filter(Statement::isFinalSelect)
                .flatMap(statement -> Stream.ofNullable(processor.exitOf(statement.name())));
        return Stream.concat(wired, selects);
    }
}
