package dev.weir.epl.analysis;

import dev.weir.api.Scalar;
import dev.weir.epl.EplCode;
import dev.weir.epl.ast.NumberLiteral;
import dev.weir.epl.types.Conversions;
import dev.weir.plan.Expr;
import java.math.BigInteger;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads numbers and strings as Esper does. */
final class Literals {
    private static final Pattern HEX = Pattern.compile("-?0x\\p{XDigit}{1,16}l?");
    private static final Pattern WHOLE = Pattern.compile("-?\\d{1,40}l?");
    private static final Pattern FLOATING = Pattern.compile("-?(\\d++\\.?+\\d*+|\\.\\d++)(e[-+]?\\d++)?[fd]?");
    private static final Pattern ESCAPE = Pattern.compile("(?s)\\\\(u\\p{XDigit}{4}|.)");

    private Literals() {}

    static Expr.Constant number(NumberLiteral literal, boolean negative) {
        Expr.Constant value = number((negative ? "-" : "") + literal.getText());
        if (value == null) {
            throw Rejection.of(
                    literal,
                    EplCode.INVALID_LITERAL,
                    "'" + literal.getText()
                            + "' is not a number, or is too large for a long. Write one such as 12, 12L, 0x1F, 1.5, 1.5f or 1e6.");
        }
        return value;
    }

    /** Null if the text is not a number. */
    static Expr.@Nullable Constant number(String written) {
        String text = written.toLowerCase(Locale.ROOT);
        boolean hex = HEX.matcher(text).matches();
        if (hex || WHOLE.matcher(text).matches()) {
            BigInteger value = new BigInteger(text.replace("0x", "").replace("l", ""), hex ? 16 : 10);
            if (value.bitLength() < Integer.SIZE && !text.endsWith("l")) {
                return Expr.Constant.of(value.intValue());
            }
            return value.bitLength() < Long.SIZE ? new Expr.Constant(Scalar.LONG, value.longValue()) : null;
        }
        if (!FLOATING.matcher(text).matches()) {
            return null;
        }
        return Conversions.parse(text, text.endsWith("f") ? Scalar.FLOAT : Scalar.DOUBLE);
    }

    /** Where, in a literal as it is written, the character stands that has this offset once it is unquoted. */
    static int writtenOffset(String literal, int offset) {
        int written = offset + 1;
        Matcher escape = ESCAPE.matcher(literal);
        while (escape.find() && escape.start() < written) {
            written += escape.group().length() - 1;
        }
        return written;
    }

    /** A backslash makes the next character literal, so "\t" is a "t". Only "\\u0041" stands for something else. */
    static String unquote(String literal) {
        return ESCAPE.matcher(literal.substring(1, literal.length() - 1)).replaceAll(escape -> {
            String escaped = escape.group(1);
            return Matcher.quoteReplacement(
                    escaped.length() == 5 ? Character.toString(Integer.parseInt(escaped.substring(1), 16)) : escaped);
        });
    }
}
