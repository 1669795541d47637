package dev.weir.epn.syntax;

import dev.weir.epl.Diagnostic;
import dev.weir.epl.Range;
import dev.weir.epl.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What an {@code .epn} text says and where it says it. No name is resolved. A declaration with a syntax error is left
 * out, except for a node's kind and name; the others are unaffected.
 */
public record NetworkSyntax(
        String text,
        List<Header> headers,
        List<Node> nodes,
        List<Wire> wires,
        List<Budget> budgets,
        List<Name> propertyFiles,
        List<Diagnostic> errors) {

    /** Reads any text. Its errors name no file in particular. */
    public static NetworkSyntax parse(String text) {
        return parse(new SourceFile("network.epn", text));
    }

    public static NetworkSyntax parse(SourceFile file) {
        return NetworkParser.parse(file);
    }

    /** The {@code network} line, if there is one. */
    public @Nullable Header header() {
        return headers.isEmpty() ? null : headers.getFirst();
    }

    /** The first node of that name. */
    public Optional<Node> node(String name) {
        return nodes.stream().filter(node -> node.name().text().equals(name)).findFirst();
    }

    /** Every place that names a node: declarations, connections and budgets. */
    public List<Name> nodeNames() {
        List<Name> names = new ArrayList<>();
        nodes.forEach(node -> names.add(node.name()));
        wires.forEach(wire -> wire.ends().forEach(end -> names.add(end.node())));
        budgets.forEach(budget -> names.addAll(List.of(budget.from(), budget.to())));
        return names;
    }

    /** A name or a path: its text without quotes or backticks, and its range with them. */
    public record Name(String text, Range range) {}

    /** {@code network Signals(…)}. */
    public record Header(Name name, @Nullable Settings settings, Range range) {}

    /**
     * One declaration.
     *
     * @param target what follows the colon: an adapter's kind, a processor's file, a POJO's class, or an imported
     *     channel's {@code application.channel}. Null for any other channel
     * @param parameters a processor's {@code with (…)}
     */
    public record Node(
            NodeKind kind,
            Name name,
            boolean exported,
            @Nullable Name target,
            @Nullable Settings settings,
            @Nullable Settings parameters,
            List<Name> emits,
            Range range) {

        public boolean isImported() {
            return kind == NodeKind.CHANNEL && target != null;
        }

        public Optional<Setting> setting(String key) {
            return settings == null ? Optional.empty() : settings.get(key);
        }
    }

    /** A list in parentheses; the range includes them. */
    public record Settings(List<Setting> entries, Range range) {
        public Optional<Setting> get(String key) {
            return entries.stream().filter(e -> e.key().text().equals(key)).findFirst();
        }
    }

    /** {@code key = value}. */
    public record Setting(Name key, Value value, Range range) {}

    /** {@code a -> b -> c}: two or more ends. */
    public record Wire(List<End> ends, Range range) {}

    /** {@code rules[a, b]}, or a plain name, whose selectors are empty and whose brackets are null. */
    public record End(
            Name node, List<Selector> selectors, @Nullable Range brackets, Range range) {}

    /** {@code big_move} or {@code @Tag(name = "x")}. */
    public record Selector(
            Name name, boolean annotation, @Nullable Settings attributes, Range range) {}

    /** {@code budget feed -> alerts: p99 < 200 us}. */
    public record Budget(Name from, Name to, Name percentile, Value limit, Range range) {}
}
