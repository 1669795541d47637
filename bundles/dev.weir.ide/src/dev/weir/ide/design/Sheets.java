package dev.weir.ide.design;

import dev.weir.api.EventType;
import dev.weir.api.adapter.SettingDescriptor;
import dev.weir.api.adapter.SettingType;
import dev.weir.epn.Outputs;
import dev.weir.epn.ResolvedNode;
import dev.weir.epn.syntax.NetworkSyntax;
import dev.weir.epn.syntax.NetworkSyntax.Name;
import dev.weir.epn.syntax.NetworkSyntax.Node;
import dev.weir.epn.syntax.NodeKind;
import dev.weir.epn.syntax.Quoting;
import dev.weir.ide.design.Sheet.Entry;
import dev.weir.ide.design.Sheet.Field;
import dev.weir.ide.design.edit.Draft;
import dev.weir.ide.design.edit.EditRefused;
import dev.weir.ide.design.edit.Names;
import dev.weir.ide.design.edit.NodeEdits;
import dev.weir.ide.design.edit.SettingEdits;
import dev.weir.ide.design.edit.WireEdits;
import dev.weir.plan.network.Flow;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Builds property sheets from what nodes declare: an adapter's descriptor, a POJO's constructor, a module's parameters. */
public final class Sheets {
    private static final int MOST_TYPES_LISTED = 4;

    private Sheets() {}

    /** @param syntax the text as it is now, which may be newer than the insight */
    public static Sheet of(Diagram.Node shown, NetworkSyntax syntax, Insight insight) {
        Node node = syntax.node(shown.name()).orElse(null);
        if (node == null) {
            return new Sheet(
                    shown.role().label(), "Rename it to a declared node, or delete it.", shown.problems(), List.of());
        }
        Optional<ResolvedNode> resolved = insight.analysis().node(shown.name());
        var fields = new ArrayList<Field>();
        target(node, insight).ifPresent(fields::add);
        if (canEmit(node, resolved)) {
            fields.add(Field.suggested(
                    "Emits",
                    "The types of event that it sends.",
                    insight.eventTypes(),
                    node.emits().stream().map(Name::text).collect(Collectors.joining(", ")),
                    (draft, typed) -> NodeEdits.emit(draft, shown.name(), items(typed))));
        }
        resolved.ifPresent(known -> {
            parameterNames(node, known).forEach(name -> fields.add(parameter(node, name)));
            known.settings().forEach(setting -> fields.add(setting(node, setting)));
        });
        String help = resolved.flatMap(known -> Optional.ofNullable(known.adapter()))
                .map(adapter -> adapter.help())
                .orElse("");
        return new Sheet(shown.name() + " · " + shown.role().label(), help, shown.problems(), fields);
    }

    public static Sheet of(Diagram.Link link, Insight insight) {
        LinkId id = link.id();
        List<EventType> types =
                insight.flows(id).stream().map(Flow::type).distinct().toList();
        String carried = types.stream()
                        .limit(MOST_TYPES_LISTED)
                        .map(type -> type.properties().stream()
                                .map(Object::toString)
                                .collect(Collectors.joining(", ", type.name() + "(", ")")))
                        .collect(Collectors.joining("\n"))
                + (types.size() > MOST_TYPES_LISTED
                        ? "\nand " + (types.size() - MOST_TYPES_LISTED) + " more types"
                        : "");
        Field only = Field.suggested(
                "Only",
                "Statements, streams, @annotations or types. Empty sends the usual output.",
                selectors(id.from(), insight),
                String.join(", ", link.selectors()),
                (draft, typed) -> WireEdits.select(draft, id, selectors(typed)));
        return new Sheet(id.toString(), carried, link.problems(), List.of(only));
    }

    private static Optional<Field> target(Node node, Insight insight) {
        return Optional.ofNullable(node.target()).flatMap(target -> switch (node.kind()) {
            case PROCESSOR -> Optional.of(target(node, "File", insight.modules(), target));
            case POJO -> Optional.of(target(node, "Class", insight.pojoClasses(), target));
            case CHANNEL -> Optional.of(target(node, "Imported from", List.of(), target));
            case ADAPTER -> Optional.empty();
        });
    }

    private static Field target(Node node, String label, List<String> choices, Name target) {
        return Field.suggested(
                label,
                "",
                choices,
                target.text(),
                (draft, typed) -> NodeEdits.retarget(draft, node.name().text(), typed.strip()));
    }

    private static boolean canEmit(Node node, Optional<ResolvedNode> resolved) {
        return !node.emits().isEmpty()
                || node.isImported()
                || resolved.filter(known ->
                                known.adapter() != null && known.adapter().canEmit()
                                        || known.pojo() != null && known.pojo().canEmit())
                        .isPresent();
    }

    private static Field setting(Node node, SettingDescriptor setting) {
        List<String> choices = setting.type() == SettingType.BOOLEAN ? List.of("true", "false") : setting.choices();
        String kind = setting.type() == SettingType.INTEGER
                ? "whole number"
                : setting.type().name().toLowerCase(Locale.ROOT);
        return new Field(
                setting.name(),
                Stream.of(choices.isEmpty() ? kind : "", setting.required() ? "required" : "")
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining(", ")),
                setting.help(),
                choices.isEmpty() ? setting.secret() ? Entry.SECRET : Entry.TEXT : Entry.CHOICE,
                choices,
                node.setting(setting.name())
                        .map(written -> written.value().text())
                        .orElse(""),
                Objects.requireNonNullElse(setting.defaultValue(), ""),
                (draft, typed) -> write(draft, node.name().text(), setting, typed));
    }

    private static Draft write(Draft draft, String node, SettingDescriptor setting, String typed) {
        if (typed.isEmpty()) {
            return SettingEdits.SETTINGS.unset(draft, node, setting.name());
        }
        boolean variable = typed.contains("${");
        Optional<String> fault = variable ? Optional.empty() : setting.check(typed);
        if (fault.isPresent()) {
            throw new EditRefused(fault.get());
        }
        String written;
        if (variable || setting.type() == SettingType.TEXT && setting.choices().isEmpty()) {
            written = Quoting.string(typed);
        } else if (setting.type() == SettingType.LIST) {
            written = items(typed).stream().map(Quoting::string).collect(Collectors.joining(", ", "[", "]"));
        } else {
            written = Names.value(typed.strip());
        }
        return SettingEdits.SETTINGS.set(draft, node, setting.name(), written);
    }

    private static Set<String> parameterNames(Node node, ResolvedNode resolved) {
        Set<String> names = new LinkedHashSet<>();
        if (node.kind() == NodeKind.PROCESSOR && resolved.rules() != null) {
            resolved.rules().analysis().parameters().forEach(parameter -> names.add(parameter.name()));
        }
        Stream.ofNullable(node.parameters())
                .flatMap(list -> list.entries().stream())
                .forEach(entry -> names.add(entry.key().text()));
        return names;
    }

    private static Field parameter(Node node, String name) {
        String owner = node.name().text();
        String value = Optional.ofNullable(node.parameters())
                .flatMap(list -> list.get(name))
                .map(entry -> entry.value().elements().isEmpty()
                        ? entry.value().text()
                        : "[" + entry.value().text() + "]")
                .orElse("");
        return new Field(name, "parameter", "", Entry.TEXT, List.of(), value, "", (draft, typed) -> {
            String bare = typed.strip();
            if (bare.isEmpty()) {
                return SettingEdits.PARAMETERS.unset(draft, owner, name);
            }
            String written = bare.startsWith("[") && bare.endsWith("]")
                    ? items(bare.substring(1, bare.length() - 1)).stream()
                            .map(Names::value)
                            .collect(Collectors.joining(", ", "[", "]"))
                    : Names.value(bare);
            return SettingEdits.PARAMETERS.set(draft, owner, name, written);
        });
    }

    private static List<String> selectors(String source, Insight insight) {
        return insight.analysis()
                .node(source)
                .flatMap(node -> node.module()
                        .map(module -> Stream.concat(
                                Outputs.annotations(module).stream().map(name -> "@" + name),
                                Outputs.names(node).stream())))
                .orElseGet(() -> insight.analysis().output(source).stream()
                        .map(flow -> flow.type().name()))
                .distinct()
                .toList();
    }

    /** Text with annotations or backticks is taken as written; plain names are quoted as they need. */
    private static List<String> selectors(String typed) {
        return typed.contains("@") || typed.contains("`")
                ? List.of(typed.strip())
                : items(typed).stream().map(Names::qualifiedName).toList();
    }

    private static List<String> items(String typed) {
        return Arrays.stream(typed.split(","))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
    }
}
