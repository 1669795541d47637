package dev.weir.formats.value;

import java.text.Normalizer;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a piece of text looks like, before its type is known. */
public final class Cells {
    private static final int LONGEST_WORD = 5;
    private static final Set<String> NO_VALUE =
            Set.of("", "null", "n/a", "na", "#n/a", "<na>", "none", "nil", "nat", "\\n", "-", "--", "\u2013", "\u2014");

    private Cells() {}

    /** Whether the text is one of the usual ways to leave out a number, a date or a boolean. */
    public static boolean isNoValue(String text) {
        return text.length() <= LONGEST_WORD && NO_VALUE.contains(text.toLowerCase(Locale.ROOT));
    }

    public static boolean isNumberOrDate(String text) {
        return NumberText.read(text).isPossible()
                || DateText.read(text, ZoneOffset.UTC).isPossible();
    }

    static @Nullable Boolean toBoolean(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "true", "t", "yes", "y", "on", "1", "1.0" -> Boolean.TRUE;
            case "false", "f", "no", "n", "off", "0", "0.0" -> Boolean.FALSE;
            default -> null;
        };
    }

    /** Joins accents to their letters, which macOS stores apart, so that the text equals a literal in a rule. */
    static String composed(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean hangulJamo = c >= '\u1160' && c <= '\u11FF';
            if (c >= '\u0300' && (hangulJamo || Character.getType(c) == Character.NON_SPACING_MARK)) {
                return Normalizer.normalize(text, Normalizer.Form.NFC);
            }
        }
        return text;
    }
}
