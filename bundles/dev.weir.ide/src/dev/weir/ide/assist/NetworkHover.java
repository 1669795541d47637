package dev.weir.ide.assist;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.weir.api.EventType;
import dev.weir.api.adapter.AdapterDescriptor;
import dev.weir.api.adapter.SettingDescriptor;
import dev.weir.api.pojo.PojoClass;
import dev.weir.epl.Range;
import dev.weir.epl.Spelling;
import dev.weir.epn.BuiltInSettings;
import dev.weir.epn.Link;
import dev.weir.epn.NetworkAnalysis;
import dev.weir.epn.ResolvedNode;
import dev.weir.epn.syntax.NetworkSyntax.Name;
import dev.weir.epn.syntax.NetworkSyntax.Node;
import dev.weir.epn.syntax.NetworkSyntax.Selector;
import dev.weir.epn.syntax.NetworkSyntax.Settings;
import dev.weir.ide.Hover;
import dev.weir.ide.check.Snapshot;
import dev.weir.plan.network.Flow;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Hover in a network: a node's events, a setting's meaning, and what a connection carries. */
public final class NetworkHover {
    private static final int MOST_TYPES_IN_FULL = 3;

    private final NetworkAnalysis network;
    private final List<Hover> hovers = new ArrayList<>();

    private NetworkHover(NetworkAnalysis network) {
        this.network = network;
    }

    public static Optional<Hover> at(Snapshot snapshot, Path file, int offset) {
        NetworkAnalysis network = snapshot.network(file);
        NetworkHover all = new NetworkHover(network);
        Predicate<Range> covers = range -> range.offset() <= offset && offset < range.end();
        network.syntax().headers().forEach(header -> all.addSettings(header.settings(), BuiltInSettings.NETWORK));
        network.nodes().stream()
                .filter(node -> covers.test(node.syntax().range()))
                .forEach(all::addDeclaration);
        network.syntax().nodeNames().stream()
                .filter(name -> covers.test(name.range()))
                .forEach(all::addNode);
        network.links().stream().filter(link -> covers.test(link.range())).forEach(all::addLink);
        return all.hovers.stream().filter(hover -> covers.test(hover.range())).findFirst();
    }

    private void addDeclaration(ResolvedNode node) {
        Node syntax = node.syntax();
        addSettings(syntax.settings(), node.settings());
        syntax.emits()
                .forEach(name -> node.emitted(name)
                        .ifPresent(type -> hovers.add(new Hover(name.range(), types(List.of(type)), "", ""))));
        Name target = syntax.target();
        AdapterDescriptor adapter = node.adapter();
        PojoClass pojo = node.pojo();
        if (target != null && adapter != null) {
            hovers.add(new Hover(target.range(), withSettings(adapter.name(), node), adapter.help(), ""));
        } else if (target != null && pojo != null) {
            String methods = pojo.receivers().stream()
                    .map(method -> "\n" + Descriptions.signature(method))
                    .collect(joining());
            hovers.add(new Hover(target.range(), withSettings(target.text(), node) + methods, "", ""));
        }
    }

    private void addSettings(@Nullable Settings written, List<SettingDescriptor> declared) {
        for (SettingDescriptor descriptor : written == null ? List.<SettingDescriptor>of() : declared) {
            requireNonNull(written)
                    .get(descriptor.name())
                    .ifPresent(setting -> hovers.add(new Hover(
                            setting.range(),
                            descriptor.name() + ": " + Descriptions.values(descriptor),
                            descriptor.help(),
                            "")));
        }
    }

    private void addNode(Name name) {
        network.node(name.text()).ifPresent(node -> {
            List<EventType> sent = network.links().stream()
                    .filter(link -> link.source().equals(node.name()))
                    .flatMap(link -> link.types().stream())
                    .toList();
            String description = (sentence("Receives", network.input(node.name())) + sentence("Sends", sent)).strip();
            hovers.add(new Hover(name.range(), node.kind().keyword() + " " + node.name(), description, ""));
        });
    }

    private void addLink(Link link) {
        for (Selector selector : link.from().selectors()) {
            addFlows(selector.range(), network.output(link.source(), selector));
        }
        addFlows(Range.between(link.from().range().end(), link.to().range().offset()), link.flows());
    }

    private void addFlows(Range range, List<Flow> flows) {
        if (!flows.isEmpty()) {
            hovers.add(new Hover(
                    range, types(flows.stream().map(Flow::type).distinct().toList()), "", ""));
        }
    }

    private static String withSettings(String name, ResolvedNode node) {
        return node.settings().stream().map(SettingDescriptor::name).collect(joining(", ", name + "(", ")"));
    }

    private static String types(List<EventType> types) {
        return types.size() > MOST_TYPES_IN_FULL
                ? names(types)
                : types.stream()
                        .map(type -> Descriptions.columns(type.name(), type))
                        .collect(joining("\n"));
    }

    private static String sentence(String verb, List<EventType> types) {
        return types.isEmpty() ? "" : verb + " " + names(types) + ". ";
    }

    private static String names(List<EventType> types) {
        return Spelling.list(types.stream().map(EventType::name).distinct().toList(), "and");
    }
}
