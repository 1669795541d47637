package dev.weir.cli.migrate;

import dev.weir.ide.Language;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** Writes a configuration's names and values as EPL, in which they stay names and values whatever they hold. */
final class EplText {
    private EplText() {}

    static String name(String name) {
        return Language.EPL.spell(name.replaceAll("[`\\r\\n]", "_"));
    }

    /** A class, package or module. */
    static String qualified(String name) {
        return Arrays.stream(name.split("\\.", -1)).map(EplText::name).collect(Collectors.joining("."));
    }

    static String type(String className) {
        String element = className.replaceFirst("(\\[(primitive)?])+$", "");
        String simple = element.replaceFirst("^java\\.(lang|math)\\.(?=\\w+$)", "");
        String lower = simple.toLowerCase(Locale.ROOT);
        String written = switch (lower) {
            case "integer" -> "int";
            case "character" -> "char";
            case "string", "boolean", "byte", "short", "int", "long", "float", "double", "char" -> lower;
            default -> qualified(simple);
        };
        return written + className.substring(element.length()).replace("primitive", "");
    }

    /** A value of a type that {@link #type} has written. */
    static String value(String text, String type) {
        String quoted = "'"
                + text.replace("\\", "\\\\")
                        .replace("'", "\\'")
                        .replace("\n", "\\u000a")
                        .replace("\r", "\\u000d") + "'";
        if (type.equals("string")) {
            return quoted;
        }
        boolean plain = switch (type) {
            case "boolean" -> text.matches("(?i)true|false");
            case "int", "long" -> text.matches("-?(0|[1-9]\\d*)");
            case "double" -> text.matches("-?(0|[1-9]\\d*)(\\.\\d+)?");
            default -> false;
        };
        return plain ? text : "cast(" + quoted + ", " + type + ")";
    }
}
