package dev.weir.epn.syntax;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How names and strings are written in a network's text. */
public final class Quoting {
    public static final Set<String> KEYWORDS = Set.of(
            "network",
            "properties",
            "adapter",
            "channel",
            "export",
            "import",
            "processor",
            "pojo",
            "emits",
            "with",
            "budget");
    private static final Pattern PLAIN_NAME = Pattern.compile("[A-Za-z_$][\\w$]*");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(u\\p{XDigit}{4}|[nrt\\\\\"'])");

    private Quoting() {}

    /** The name, in backticks if it needs them. */
    public static String name(String name) {
        return PLAIN_NAME.matcher(name).matches() && !KEYWORDS.contains(name) ? name : "`" + name + "`";
    }

    /** A setting's text, as a bare word if it can be one. */
    public static String value(String text) {
        return PLAIN_NAME.matcher(text).matches() ? text : string(text);
    }

    /** The string literal for a text. */
    public static String string(String text) {
        return '"'
                + text.replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("\n", "\\n")
                        .replace("\r", "\\r")
                        .replace("\t", "\\t")
                + '"';
    }

    /** The text of a string literal. A backslash that starts no escape stands for itself. */
    public static String unquote(String literal) {
        String body = literal.substring(1, literal.length() - (isClosed(literal) ? 1 : 0));
        return ESCAPE.matcher(body).replaceAll(escape -> Matcher.quoteReplacement(unescape(escape.group(1))));
    }

    static boolean isClosed(String literal) {
        int next = 1;
        while (next < literal.length() - 1) {
            next += literal.charAt(next) == '\\' ? 2 : 1;
        }
        return next == literal.length() - 1 && literal.charAt(next) == literal.charAt(0);
    }

    private static String unescape(String escape) {
        return switch (escape.charAt(0)) {
            case 'n' -> "\n";
            case 'r' -> "\r";
            case 't' -> "\t";
            case 'u' -> String.valueOf((char) Integer.parseInt(escape.substring(1), 16));
            default -> escape;
        };
    }
}
