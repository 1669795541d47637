package dev.weir.ide.assist;

import static java.util.stream.Collectors.joining;

import dev.weir.api.ArrayType;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.api.adapter.AdapterDescriptor;
import dev.weir.api.adapter.SettingDescriptor;
import dev.weir.api.adapter.SettingType;
import dev.weir.api.pojo.PojoClass;
import dev.weir.epl.Range;
import dev.weir.epn.BuiltInSettings;
import dev.weir.epn.NetworkAnalysis;
import dev.weir.epn.NetworkCode;
import dev.weir.epn.Outputs;
import dev.weir.epn.ProjectSources;
import dev.weir.epn.ResolvedNode;
import dev.weir.epn.WiringRules;
import dev.weir.epn.syntax.Declarations;
import dev.weir.epn.syntax.EpnToken;
import dev.weir.epn.syntax.NodeKind;
import dev.weir.epn.syntax.Quoting;
import dev.weir.ide.Completion;
import dev.weir.ide.Completion.Kind;
import dev.weir.ide.Hover;
import dev.weir.ide.Language;
import dev.weir.ide.Snippet;
import dev.weir.ide.check.Snapshot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Completion in a network. It goes by the declaration's tokens, since a half-typed declaration does not parse. */
public final class NetworkCompletion {
    private static final Map<String, String> DECLARATIONS = new TreeMap<>(Map.of(
            "adapter", "adapter ${1:name}: $0",
            "channel", "channel ${1:name}(capacity = ${2:1024})",
            "processor", "processor ${1:name}: $0",
            "pojo", "pojo ${1:name}: $0",
            "network", "network ${1:Name}",
            "properties", "properties \"${1:site.properties}\"",
            "export channel", "export channel ${1:name}",
            "import channel", "import channel ${1:name}: ${2:application}.${3:channel} emits $0",
            "budget", "budget ${1:from} -> ${2:to}: p99 < ${3:1 ms}"));

    private final ProjectSources sources;
    private final NetworkAnalysis network;
    /** The declaration's tokens before the word being typed. */
    private final List<EpnToken> before;

    private final Proposals proposals;

    private NetworkCompletion(Snapshot snapshot, Path file, Range word, List<EpnToken> before) {
        this.sources = snapshot.sources();
        this.network = snapshot.network(file);
        this.before = before;
        this.proposals = new Proposals(Language.EPN, sources.text(file), word);
    }

    public static List<Completion> at(Snapshot snapshot, Path file, int cursor) {
        String text = snapshot.sources().text(file);
        // A letter at the cursor shows which token and which declaration a word there would be part of.
        List<EpnToken> tokens = EpnToken.scan(text.substring(0, cursor) + "x");
        EpnToken word = tokens.getLast();
        if (word.kind() == EpnToken.Kind.COMMENT) {
            return List.of();
        }
        List<EpnToken> declaration = Declarations.split(tokens).getLast();
        int first = declaration.size() - 1;
        while (first > 1 && declaration.get(first - 1).is(".")) {
            first -= 2;
        }
        int start = declaration.get(first).range().offset() + (word.kind() == EpnToken.Kind.STRING ? 1 : 0);
        NetworkCompletion completion = new NetworkCompletion(
                snapshot, file, Range.between(Math.min(start, cursor), cursor), declaration.subList(0, first));
        completion.propose(word.kind() == EpnToken.Kind.STRING);
        return completion.proposals.ranked();
    }

    private void propose(boolean inString) {
        if (opensWith("processor") && last().equals(":")) {
            sources.moduleFiles().stream()
                    .map(sources::relative)
                    .forEach(path -> proposals.word(path, inString ? path : Quoting.string(path), Kind.FILE, ""));
        } else if (inString) {
            return;
        } else if (before.isEmpty()) {
            nodes(node -> true);
            DECLARATIONS.forEach((label, snippet) -> proposals.snippet(label, Kind.KEYWORD, "", "", snippet));
        } else if (isOpen("(", ")")) {
            inSettings();
        } else if (opensWith("budget")) {
            nodes(node -> before.size() == 1 || last().equals("->"));
        } else if (before.getFirst().kind() == EpnToken.Kind.NAME) {
            inConnection();
        } else {
            inDeclaration();
        }
    }

    private void inDeclaration() {
        boolean hasTarget = has(":") && !last().equals(":");
        if (last().equals("emits") || has("emits") && last().equals(",")) {
            sources.eventTypes().forEach(type -> proposals.name(type.name(), Kind.TYPE, "event type"));
            JavaMembers.eventClasses(sources.types(), proposals);
        } else if (last().equals(":") && opensWith("adapter")) {
            adapters()
                    .forEach(adapter -> proposals.snippet(
                            adapter.name(),
                            Kind.ADAPTER,
                            adapter.label(),
                            Hover.markdown("", adapter.help(), ""),
                            call(adapter.name(), adapter.settings())));
        } else if (last().equals(":") && opensWith("pojo")) {
            sources.types()
                    .pojoClassNames()
                    .forEach(name -> proposals.snippet(name, Kind.CLASS, "", "", call(name, pojoSettings(name))));
        } else if (last().equals("export") || last().equals("import")) {
            proposals.keyword("channel");
        } else if (hasTarget && !has("emits") && !has("with")) {
            proposals.keyword(opensWith("processor") ? "with" : "emits");
        }
    }

    private void inConnection() {
        int bracket = lastIndexOf("[");
        if (isOpen("[", "]")) {
            network.node(unquoted(bracket - 1)).ifPresent(this::outputs);
        } else if (last().equals("->")) {
            int from = before.get(before.size() - 2).is("]") ? bracket - 1 : before.size() - 2;
            boolean picked = from != before.size() - 2;
            nodes(node -> {
                NetworkCode refusal =
                        WiringRules.check(network, unquoted(from), node.name()).code();
                return refusal == null
                        || refusal == NetworkCode.DUPLICATE_CONNECTION
                        || refusal == NetworkCode.UNKNOWN_NODE
                        || refusal == NetworkCode.TYPE_NOT_ACCEPTED && picked;
            });
        }
    }

    private void outputs(ResolvedNode node) {
        boolean annotation = last().equals("@");
        node.module().ifPresent(module -> {
            Outputs.annotations(module)
                    .forEach(name -> proposals.word(
                            annotation ? name : "@" + name,
                            annotation ? name : "@" + name,
                            Kind.KEYWORD,
                            "annotation"));
            Outputs.names(node).stream()
                    .filter(name -> !annotation)
                    .forEach(name -> proposals.name(name, Kind.STATEMENT, ""));
        });
        if (node.kind() != NodeKind.PROCESSOR && !annotation) {
            network.output(node.name())
                    .forEach(flow -> proposals.name(flow.type().name(), Kind.TYPE, "event type"));
        }
    }

    private void inSettings() {
        List<SettingDescriptor> declared = declaredSettings();
        if (last().equals("=")) {
            declared.stream()
                    .filter(setting -> setting.name().equals(unquoted(before.size() - 2)))
                    .forEach(this::values);
        } else if (last().equals("(") || last().equals(",") && !isOpen("[", "]")) {
            Set<String> written = IntStream.range(lastIndexOf("("), before.size())
                    .filter(i -> before.get(i).is("="))
                    .mapToObj(i -> unquoted(i - 1))
                    .collect(Collectors.toSet());
            declared.stream()
                    .filter(setting -> !written.contains(setting.name()))
                    .forEach(setting -> proposals.snippet(
                            setting.name(),
                            Kind.SETTING,
                            Descriptions.values(setting),
                            Hover.markdown("", setting.help(), ""),
                            Snippet.escape(setting.name()) + " = "));
        }
    }

    private void values(SettingDescriptor setting) {
        List<String> choices = setting.type() == SettingType.BOOLEAN ? List.of("true", "false") : setting.choices();
        choices.forEach(choice -> proposals.word(choice, Quoting.value(choice), Kind.VALUE, ""));
        if (setting.name().equals("partitionBy") || setting.name().equals("timeField")) {
            network.input(unquoted(opensWith("export") || opensWith("import") ? 2 : 1))
                    .forEach(proposals::properties);
        }
    }

    private List<SettingDescriptor> declaredSettings() {
        String target = IntStream.range(lastIndexOf(":") + 1, lastIndexOf("("))
                .mapToObj(this::unquoted)
                .collect(joining());
        return switch (before.getFirst().text()) {
            case "network" -> BuiltInSettings.NETWORK;
            case "channel", "export", "import" -> BuiltInSettings.CHANNEL;
            case "processor" -> has("with") ? parameters() : BuiltInSettings.PROCESSOR;
            case "pojo" -> pojoSettings(target);
            case "adapter" ->
                adapters().stream()
                        .filter(adapter -> adapter.name().equals(target))
                        .flatMap(adapter -> adapter.settings().stream())
                        .toList();
            default -> List.of();
        };
    }

    private List<SettingDescriptor> parameters() {
        return before.stream()
                .filter(token -> token.kind() == EpnToken.Kind.STRING)
                .limit(1)
                .flatMap(path -> sources.resolve(Quoting.unquote(path.text())).stream())
                .flatMap(module -> sources.rules(module).analysis().parameters().stream())
                .map(parameter -> new SettingDescriptor(
                        parameter.name(), settingType(parameter.type()), true, null, List.of(), false, ""))
                .toList();
    }

    private static SettingType settingType(@Nullable Type type) {
        if (type instanceof Scalar scalar && scalar.isNumber()) {
            return scalar.isWhole() ? SettingType.INTEGER : SettingType.NUMBER;
        }
        return type == Scalar.BOOLEAN
                ? SettingType.BOOLEAN
                : type instanceof ArrayType ? SettingType.LIST : SettingType.TEXT;
    }

    private List<SettingDescriptor> pojoSettings(String className) {
        return sources.types().pojo(className).map(PojoClass::settings).orElse(List.of());
    }

    /** None if a declaration is malformed, which the analyzer reports. */
    private List<AdapterDescriptor> adapters() {
        try {
            return sources.types().adapters().all();
        } catch (IllegalArgumentException malformed) {
            return List.of();
        }
    }

    /** The name, and a field for each required setting. */
    private static String call(String name, List<SettingDescriptor> settings) {
        List<String> fields = new ArrayList<>();
        for (SettingDescriptor setting :
                settings.stream().filter(SettingDescriptor::required).toList()) {
            fields.add("%s = ${%d:%s}".formatted(setting.name(), fields.size() + 1, Descriptions.example(setting)));
        }
        return Snippet.escape(name) + (fields.isEmpty() ? "" : "(" + String.join(", ", fields) + ")");
    }

    private void nodes(Predicate<ResolvedNode> wanted) {
        network.nodes().stream()
                .filter(wanted)
                .forEach(node ->
                        proposals.name(node.name(), Kind.NODE, node.kind().keyword()));
    }

    private boolean opensWith(String keyword) {
        return !before.isEmpty() && before.getFirst().is(keyword);
    }

    private boolean has(String token) {
        return lastIndexOf(token) >= 0;
    }

    private boolean isOpen(String opening, String closing) {
        return lastIndexOf(opening) > lastIndexOf(closing);
    }

    private int lastIndexOf(String token) {
        return before.stream().map(EpnToken::text).toList().lastIndexOf(token);
    }

    private String last() {
        return before.getLast().text();
    }

    private String unquoted(int index) {
        return index < 0 || index >= before.size()
                ? ""
                : before.get(index).text().replace("`", "");
    }
}
