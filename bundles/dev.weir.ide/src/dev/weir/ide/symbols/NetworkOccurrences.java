package dev.weir.ide.symbols;

import dev.weir.api.pojo.PojoClass;
import dev.weir.epl.Range;
import dev.weir.epn.Link;
import dev.weir.epn.NetworkAnalysis;
import dev.weir.epn.ProjectSources;
import dev.weir.epn.ResolvedNode;
import dev.weir.epn.RuleFile;
import dev.weir.epn.syntax.NetworkSyntax.Name;
import dev.weir.epn.syntax.NetworkSyntax.Selector;
import dev.weir.epn.syntax.NodeKind;
import dev.weir.epn.syntax.Value;
import dev.weir.ide.check.Snapshot;
import dev.weir.plan.network.Flow;
import dev.weir.plan.network.Ordering;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The names in a network: its nodes, and what it refers to in modules and in Java. */
final class NetworkOccurrences {
    private final ProjectSources sources;
    private final NetworkAnalysis network;
    private final Path file;
    private final List<Occurrence> found = new ArrayList<>();

    private NetworkOccurrences(Snapshot snapshot, Path file) {
        this.sources = snapshot.sources();
        this.network = snapshot.network(file);
        this.file = file;
    }

    static List<Occurrence> in(Snapshot snapshot, Path file) {
        NetworkOccurrences occurrences = new NetworkOccurrences(snapshot, file);
        NetworkAnalysis network = occurrences.network;
        for (Name name : network.syntax().nodeNames()) {
            boolean declares = network.node(name.text())
                    .filter(node -> node.syntax().name().equals(name))
                    .isPresent();
            occurrences.found.add(
                    Occurrence.of(new Key(Key.Kind.NODE, file.toString(), name.text()), file, name.range(), declares));
        }
        network.syntax().propertyFiles().forEach(occurrences::addFile);
        network.nodes().forEach(occurrences::addNode);
        network.links()
                .forEach(link -> link.from().selectors().forEach(selector -> occurrences.addSelector(link, selector)));
        return occurrences.found;
    }

    private void addNode(ResolvedNode node) {
        Name target = node.syntax().target();
        PojoClass pojo = node.pojo();
        if (target != null && node.rules() != null) {
            addFile(target);
        } else if (target != null && pojo != null) {
            String className = pojo.constructor().getName();
            boolean isRecord = pojo.constructor().getDeclaringClass().isRecord();
            add(Key.ofClass(className), target.range());
            pojo.settings()
                    .forEach(declared -> node.syntax()
                            .setting(declared.name())
                            .ifPresent(setting -> add(
                                    new Key(isRecord ? Key.Kind.MEMBER : Key.Kind.SETTING, className, declared.name()),
                                    setting.key().range())));
        }
        node.syntax()
                .emits()
                .forEach(name -> node.emitted(name).ifPresent(type -> {
                    String javaClass = type.javaClass();
                    add(
                            javaClass != null && !name.text().equals(type.name())
                                    ? Key.ofClass(javaClass)
                                    : Key.ofType(type),
                            name.range());
                }));
        if (node.kind() == NodeKind.CHANNEL || node.kind() == NodeKind.PROCESSOR) {
            Stream.of("partitionBy", "timeField")
                    .flatMap(key -> node.syntax().setting(key).stream())
                    .filter(setting -> setting.value().kind() == Value.Kind.WORD)
                    .forEach(setting -> network.input(node.name())
                            .forEach(type -> add(
                                    Key.ofProperty(type, setting.value().text()),
                                    setting.value().range())));
        }
    }

    private void addSelector(Link link, Selector selector) {
        String name = selector.name().text();
        List<Flow> flows = selector.annotation() ? List.of() : network.output(link.source(), selector);
        boolean lateStream = name.equals(Ordering.LATE)
                && network.node(link.source())
                        .filter(node -> node.hasLateStream()
                                && node.module()
                                        .flatMap(module -> module.statement(name))
                                        .isEmpty())
                        .isPresent();
        if (flows.isEmpty() || lateStream) {
            return;
        }
        Optional<RuleFile> origin = network.node(link.source())
                .map(ResolvedNode::rules)
                .or(() -> network.nodes().stream()
                        .filter(node -> node.module()
                                .flatMap(module -> module.statement(name))
                                .isPresent())
                        .findFirst()
                        .map(ResolvedNode::rules));
        add(
                name.equals(flows.getFirst().statement()) && origin.isPresent()
                        ? new Key(
                                Key.Kind.STATEMENT,
                                sources.relative(origin.get().file()),
                                name)
                        : Key.ofType(flows.getFirst().type()),
                selector.name().range());
    }

    private void addFile(Name path) {
        sources.resolve(path.text()).ifPresent(target -> {
            Key key = new Key(Key.Kind.FILE, "", path.text());
            found.add(Occurrence.of(key, file, path.range(), false));
            found.add(Occurrence.of(key, target, new Range(0, 0), true));
        });
    }

    private void add(Key key, Range range) {
        found.add(Occurrence.of(
                key, file, Occurrence.lastPart(range, network.syntax().text()), false));
    }
}
