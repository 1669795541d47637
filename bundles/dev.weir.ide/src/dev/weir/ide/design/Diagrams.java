package dev.weir.ide.design;

import dev.weir.api.EventType;
import dev.weir.epl.Diagnostic;
import dev.weir.epl.Range;
import dev.weir.epl.Severity;
import dev.weir.epn.Link;
import dev.weir.epn.NetworkAnalysis;
import dev.weir.epn.ResolvedNode;
import dev.weir.epn.syntax.NetworkSyntax;
import dev.weir.epn.syntax.NetworkSyntax.Name;
import dev.weir.epn.syntax.NetworkSyntax.Node;
import dev.weir.ide.design.Diagram.Problem;
import dev.weir.ide.design.edit.Hop;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Makes diagrams in two steps. The syntax alone gives every node and connection at once; the analysis, which may have
 * to compile rules and Java, adds types, problems and statements later.
 */
public final class Diagrams {
    private Diagrams() {}

    /** The nodes and connections of a text. Those that an earlier diagram has keep what it knew of them. */
    public static Diagram outline(NetworkSyntax syntax, Diagram earlier) {
        var nodes = new LinkedHashMap<String, Diagram.Node>();
        for (Node node : syntax.nodes()) {
            String name = node.name().text();
            nodes.putIfAbsent(name, node(name, Role.of(node), detail(node), earlier));
        }
        var links = new LinkedHashMap<LinkId, Diagram.Link>();
        Map<LinkId, List<Hop>> hops = Hop.in(syntax).stream()
                .collect(Collectors.groupingBy(Hop::link, LinkedHashMap::new, Collectors.toList()));
        hops.forEach((id, arrows) -> {
            List<String> selectors = arrows.stream()
                    .flatMap(hop -> hop.from().selectors().stream())
                    .map(selector -> selector.range().in(syntax.text()))
                    .distinct()
                    .toList();
            Optional<Diagram.Link> known = earlier.link(id);
            links.put(
                    id,
                    new Diagram.Link(
                            id,
                            selectors,
                            known.map(Diagram.Link::eventTypes).orElse(List.of()),
                            known.map(Diagram.Link::problems).orElse(List.of())));
            Stream.of(id.from(), id.to())
                    .forEach(end ->
                            nodes.computeIfAbsent(end, name -> node(name, Role.UNDECLARED, "not declared", earlier)));
        });
        return new Diagram(nodes, links);
    }

    /** @param file the network's file, in the project whose root is {@code root} */
    static Diagram analyzed(NetworkAnalysis analysis, Path root, Path file) {
        Diagram outline = outline(analysis.syntax(), Diagram.EMPTY);
        Map<Object, List<Problem>> problems = problemsByOwner(analysis, root, file);
        var nodes = new LinkedHashMap<String, Diagram.Node>();
        outline.nodes().forEach((name, node) -> {
            List<Diagram.Statement> statements = analysis.node(name)
                    .flatMap(ResolvedNode::module)
                    .map(StatementFlows::of)
                    .orElse(List.of());
            nodes.put(
                    name,
                    new Diagram.Node(
                            name, node.role(), node.detail(), problems.getOrDefault(name, List.of()), statements));
        });
        Map<LinkId, List<Link>> analyzed = analysis.links().stream()
                .collect(Collectors.groupingBy(link -> new LinkId(link.source(), link.target())));
        var links = new LinkedHashMap<LinkId, Diagram.Link>();
        outline.links().forEach((id, link) -> {
            List<String> types = analyzed.getOrDefault(id, List.of()).stream()
                    .flatMap(each -> each.types().stream())
                    .map(EventType::name)
                    .distinct()
                    .toList();
            links.put(
                    id,
                    new Diagram.Link(
                            id, link.selectors(), Stems.summarize(types), problems.getOrDefault(id, List.of())));
        });
        return new Diagram(nodes, links);
    }

    private static Diagram.Node node(String name, Role role, String detail, Diagram earlier) {
        Optional<Diagram.Node> known = earlier.node(name);
        return new Diagram.Node(
                name,
                role,
                detail,
                known.map(Diagram.Node::problems).orElse(List.of()),
                known.map(Diagram.Node::statements).orElse(List.of()));
    }

    private static String detail(Node node) {
        Name target = node.target();
        String named = target == null ? "" : target.text();
        return switch (node.kind()) {
            case ADAPTER ->
                named
                        + Stream.of("port", "path", "topic")
                                .flatMap(key -> node.setting(key).stream())
                                .map(setting ->
                                        " · " + withDefaults(setting.value().text()))
                                .findFirst()
                                .orElse("");
            case CHANNEL ->
                node.isImported()
                        ? named
                        : node.setting("capacity")
                                .map(capacity -> "queue of " + capacity.value().text())
                                .orElse("synchronous");
            case PROCESSOR -> named;
            case POJO -> named.substring(named.lastIndexOf('.') + 1);
        };
    }

    /** {@code 9011} for <code>${PORT:9011}</code>: there is no room for both. */
    private static String withDefaults(String value) {
        return value.replaceAll("\\$\\{[^:}]+:([^}]+)}", "$1");
    }

    /** The keys are the names of nodes and the ids of connections. */
    private static Map<Object, List<Problem>> problemsByOwner(NetworkAnalysis analysis, Path root, Path file) {
        var problems = new HashMap<Object, List<Problem>>();
        List<Hop> hops = Hop.in(analysis.syntax());
        for (Diagnostic diagnostic : analysis.diagnostics()) {
            if (diagnostic.severity() == Severity.HINT) {
                continue;
            }
            Path where = root.resolve(diagnostic.file());
            var problem = new Problem(
                    diagnostic.isError(), diagnostic.message(), where, diagnostic.line(), diagnostic.column());
            Stream<?> owners = where.equals(file)
                    ? owner(diagnostic.range(), analysis.syntax(), hops).stream()
                    : processorsWith(diagnostic, analysis);
            owners.forEach(owner ->
                    problems.computeIfAbsent(owner, unused -> new ArrayList<>()).add(problem));
        }
        return problems;
    }

    private static Stream<String> processorsWith(Diagnostic diagnostic, NetworkAnalysis analysis) {
        return analysis.nodes().stream()
                .filter(node ->
                        node.rules() != null && node.rules().diagnostics().contains(diagnostic))
                .map(ResolvedNode::name);
    }

    private static Optional<Object> owner(Range range, NetworkSyntax syntax, List<Hop> hops) {
        Stream<String> declarations = syntax.nodes().stream()
                .filter(node -> node.range().contains(range))
                .map(node -> node.name().text());
        Stream<String> undeclared = hops.stream()
                .flatMap(hop -> Stream.of(hop.from().node(), hop.to().node()))
                .filter(name ->
                        name.range().contains(range) && syntax.node(name.text()).isEmpty())
                .map(Name::text);
        Stream<LinkId> arrows = hops.stream()
                .filter(hop -> Range.between(
                                hop.from().range().offset(),
                                hop.to().node().range().end())
                        .contains(range))
                .map(Hop::link);
        Stream<String> budgets = syntax.budgets().stream()
                .filter(budget -> budget.range().contains(range))
                .map(budget -> budget.to().text());
        return Stream.of(declarations, undeclared, arrows, budgets)
                .<Object>flatMap(owners -> owners)
                .findFirst();
    }
}
