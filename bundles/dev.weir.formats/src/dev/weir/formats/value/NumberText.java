package dev.weir.formats.value;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The usual spellings of numbers: 1,234.5 and 1.234,5 and 1 234,5 and (12) and 12- and $12 and 1.2E+3. */
final class NumberText {
    /** Room for any double written out in full. */
    static final int MAX_LENGTH = 400;

    private static final Pattern WITH_POINT = Pattern.compile(
            "(\\d+|[1-9]\\d{0,2}(?:[, '_]\\d{3})+|[1-9]\\d?(?:,\\d\\d)+,\\d{3})?(?:\\.(\\d*))?([eE][-+]?\\d{1,3})?");
    private static final Pattern WITH_COMMA =
            Pattern.compile("(\\d+|[1-9]\\d{0,2}(?:[. '_]\\d{3})+)?(?:,(\\d+))?([eE][-+]?\\d{1,3})?");
    private static final Pattern SIGNED =
            Pattern.compile("(\\()?([-+])? ?(?:\\p{Sc} ?)?([-+])?(.*?)(?: ?\\p{Sc})?(-)?(\\))?");

    private NumberText() {}

    /** The number as Java writes it, read with a decimal point and with a decimal comma. */
    static Readings<String> read(String text) {
        if (text.isEmpty() || text.length() > MAX_LENGTH) {
            return Readings.none();
        }
        Readings<String> plain = readPlain(text);
        return plain == null ? readSpelled(text) : plain;
    }

    /** Nearly every number is digits with at most a minus and a point, which needs no regular expression. */
    private static @Nullable Readings<String> readPlain(String text) {
        int start = text.charAt(0) == '-' ? 1 : 0;
        int point = -1;
        for (int i = start; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '.' && point < 0 && i > start) {
                point = i;
            } else if (c < '0' || c > '9') {
                return null;
            }
        }
        if (point < 0) {
            return text.length() > start ? Readings.certain(text) : Readings.none();
        }
        boolean mayBeThousands = text.length() - point == 4 && point - start <= 3 && text.charAt(start) != '0';
        return new Readings<>(text, mayBeThousands ? text.replace(".", "") : null);
    }

    private static Readings<String> readSpelled(String text) {
        Matcher parts = SIGNED.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC)
                .replace('\u2212', '-')
                .replace('\u2013', '-')
                .replace('\u2019', '\''));
        if (!parts.matches() || (parts.group(1) == null) != (parts.group(6) == null)) {
            return Readings.none();
        }
        String signs =
                orEmpty(parts.group(1)) + orEmpty(parts.group(2)) + orEmpty(parts.group(3)) + orEmpty(parts.group(5));
        if (signs.length() > 1) {
            return Readings.none();
        }
        String sign = signs.isEmpty() || "+".equals(signs) ? "" : "-";
        String digits = parts.group(4);
        return switch (digits.toLowerCase(Locale.ROOT)) {
            case "nan" -> Readings.certain("NaN");
            case "inf", "infinity", "\u221E" -> Readings.certain(sign + "Infinity");
            default -> new Readings<>(canonical(sign, WITH_POINT, digits), canonical(sign, WITH_COMMA, digits));
        };
    }

    private static @Nullable String canonical(String sign, Pattern spelling, String digits) {
        Matcher parts = spelling.matcher(digits);
        if (!parts.matches()) {
            return null;
        }
        String whole = orEmpty(parts.group(1)).replaceAll("\\D", "");
        String fraction = orEmpty(parts.group(2));
        if (whole.isEmpty() && fraction.isEmpty()) {
            return null;
        }
        return sign + whole + (fraction.isEmpty() ? "" : "." + fraction) + orEmpty(parts.group(3));
    }

    private static String orEmpty(@Nullable String group) {
        return group == null ? "" : group;
    }
}
