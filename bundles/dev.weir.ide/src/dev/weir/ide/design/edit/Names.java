package dev.weir.ide.design.edit;

import dev.weir.epn.syntax.NetworkSyntax;
import dev.weir.epn.syntax.Quoting;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** How names and values are written in a network, so that whatever a user types stays a name or a value. */
public final class Names {
    private static final Pattern WORD = Pattern.compile("[A-Za-z_$][\\w$]*");
    private static final Pattern NUMBER_OR_QUANTITY =
            Pattern.compile("-?\\d[\\d_]*(\\.\\d+)?([eE][-+]?\\d+)?( ?[A-Za-z]+)?");

    private Names() {}

    /** A name, in backticks if it needs them. */
    public static String name(String name) {
        if (name.isBlank() || name.chars().anyMatch(c -> c == '`' || Character.isISOControl(c))) {
            throw new EditRefused("A name cannot be empty, or hold a backtick or a line break.");
        }
        return Quoting.name(name);
    }

    /** A name with dots, such as a class or an event type. */
    public static String qualifiedName(String name) {
        return Arrays.stream(name.split("\\.", -1)).map(Names::name).collect(Collectors.joining("."));
    }

    /** A number, a quantity or a word as it is; anything else as a string. */
    public static String value(String typed) {
        return WORD.matcher(typed).matches()
                        || NUMBER_OR_QUANTITY.matcher(typed).matches()
                ? typed
                : Quoting.string(typed);
    }

    /** {@code wanted} if no node has that name; otherwise the first of {@code wanted2, wanted3, …} that is free. */
    public static String freeName(NetworkSyntax syntax, String wanted) {
        return freeName(namesIn(syntax), wanted);
    }

    static String freeName(Set<String> taken, String wanted) {
        String stem = wanted.replaceFirst("(?<=\\D)\\d+$", "");
        String name = wanted;
        for (int i = 2; taken.contains(name); i++) {
            name = stem + i;
        }
        return name;
    }

    /** The names that are declared or connected. */
    static Set<String> namesIn(NetworkSyntax syntax) {
        var names = new HashSet<String>();
        syntax.nodes().forEach(node -> names.add(node.name().text()));
        syntax.wires()
                .forEach(wire -> wire.ends().forEach(end -> names.add(end.node().text())));
        return names;
    }
}
