package dev.weir.embed.scenario;

import dev.weir.epl.Spelling;
import dev.weir.formats.Limits;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;

/** A node of a YAML document, read as what the scenario format expects there. Every complaint has its line. */
record Yaml(Node node) {
    /** Aliases of aliases can make a small file stand for billions of values. */
    private static final int MAX_VALUES = 1_000_000;

    int line() {
        return node.getStartMark().map(mark -> mark.getLine() + 1).orElse(1);
    }

    ScenarioFault fault(String message) {
        return new ScenarioFault(line(), message);
    }

    boolean isNull() {
        return Tag.NULL.equals(node.getTag());
    }

    boolean isList() {
        return node instanceof SequenceNode;
    }

    boolean isMap() {
        return node instanceof MappingNode;
    }

    boolean isBlockText() {
        return node instanceof ScalarNode scalar && scalar.getScalarStyle() == ScalarStyle.LITERAL;
    }

    String text(String what) {
        if (node instanceof ScalarNode scalar) {
            return scalar.getValue();
        }
        throw fault(what + " must be text.");
    }

    boolean truth(String what) {
        return switch (text(what).toLowerCase(Locale.ROOT)) {
            case "true", "yes" -> true;
            case "false", "no" -> false;
            default -> throw fault(what + " must be true or false.");
        };
    }

    /** A single value counts as a list of one, and no value as an empty list. */
    List<Yaml> items() {
        if (node instanceof SequenceNode sequence) {
            return sequence.getValue().stream().map(Yaml::new).toList();
        }
        return isNull() ? List.of() : List.of(this);
    }

    Map<String, Yaml> members(String what) {
        Map<String, Yaml> members = new LinkedHashMap<>();
        if (node instanceof MappingNode mapping) {
            for (NodeTuple member : mapping.getValue()) {
                Yaml key = new Yaml(member.getKeyNode());
                if (members.put(key.text("A key"), new Yaml(member.getValueNode())) != null) {
                    throw key.fault("The key '" + key.text("A key") + "' occurs twice.");
                }
            }
        } else if (!isNull()) {
            throw fault(what + " must be a map, such as {name: value}.");
        }
        return members;
    }

    Map<String, Yaml> members(String what, List<String> allowedKeys) {
        Map<String, Yaml> members = members(what);
        members.forEach((key, value) -> {
            if (!allowedKeys.contains(key)) {
                throw value.fault(what + " has no key '" + key + "'. " + suggest(key, allowedKeys));
            }
        });
        return members;
    }

    static String suggest(String word, List<String> known) {
        String nearest = Spelling.nearest(word, known);
        return nearest == null ? "It has " + Spelling.list(known, "and") + "." : "Did you mean '" + nearest + "'?";
    }

    /** A map's members as plain values. */
    Map<String, @Nullable Object> plainMembers(String what) {
        return plainMembers(what, 0, new int[1]);
    }

    /** As maps, lists, strings, booleans, doubles and the narrowest of Integer, Long and BigInteger. */
    @Nullable
    Object plain() {
        return plain(0, new int[1]);
    }

    private Map<String, @Nullable Object> plainMembers(String what, int depth, int[] count) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        members(what).forEach((key, value) -> values.put(key, value.plain(depth + 1, count)));
        return values;
    }

    private @Nullable Object plain(int depth, int[] count) {
        if (depth > Limits.MAX_DEPTH || ++count[0] > MAX_VALUES) {
            throw fault("This value is too large or nested too deeply.");
        }
        if (isList()) {
            List<@Nullable Object> values = new ArrayList<>();
            items().forEach(item -> values.add(item.plain(depth + 1, count)));
            return values;
        }
        try {
            return isMap() ? plainMembers("A value", depth, count) : scalar(text("A value"));
        } catch (NumberFormatException e) {
            throw fault("'" + text("A value") + "' is not a number.");
        }
    }

    private @Nullable Object scalar(String text) {
        Tag tag = node.getTag();
        if (Tag.INT.equals(tag)) {
            int radix = text.startsWith("0x") ? 16 : text.startsWith("0o") ? 8 : 10;
            BigInteger whole = new BigInteger(radix == 10 ? text : text.substring(2), radix);
            if (whole.bitLength() < Integer.SIZE) {
                return whole.intValue();
            }
            return whole.bitLength() < Long.SIZE ? Long.valueOf(whole.longValue()) : whole;
        }
        if (Tag.FLOAT.equals(tag)) {
            return Double.valueOf(
                    text.toLowerCase(Locale.ROOT).replace(".nan", "NaN").replace(".inf", "Infinity"));
        }
        return Tag.BOOL.equals(tag) ? Boolean.valueOf(text) : isNull() ? null : text;
    }
}
