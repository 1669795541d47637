package dev.weir.formats.value;

import static dev.weir.formats.FormatException.quote;

import dev.weir.api.Scalar;
import dev.weir.formats.FormatException;
import dev.weir.formats.ReadOption;
import dev.weir.formats.ReadOptions;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.ZonedDateTime;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Fills number properties. Nothing is rounded into a whole type, and a date fills a {@code long} as milliseconds. */
final class NumberConverter {
    private static final int DIGITS_THAT_FIT_LONG = 18;
    private static final int MAX_SCALE = 1000;

    /** As a spreadsheet shows a long number, and saves it. */
    private static final Pattern SHORTENED = Pattern.compile("\\d\\.\\d{5}E\\+(?:1[1-8])");

    private final Spellings spellings;
    private final ReadOptions options;
    private final TimeNumbers times;
    private final Set<String> shortened = new HashSet<>();

    NumberConverter(Spellings spellings) {
        this.spellings = spellings;
        this.options = spellings.options();
        this.times = spellings.times();
    }

    Object fromText(String column, String text, Scalar type) {
        ZonedDateTime moment = type == Scalar.LONG ? spellings.formattedDate(text) : null;
        if (moment == null && type == Scalar.LONG && looksIso(text)) {
            moment = spellings.date(column, text);
        }
        String number = moment == null ? spellings.number(column, text, type.isWhole()) : null;
        if (number != null) {
            return fromNumber(column, number, type);
        }
        if (moment == null && type == Scalar.LONG) {
            moment = spellings.date(column, text);
        }
        if (moment == null) {
            throw notANumber(text, type);
        }
        return moment.toInstant().toEpochMilli();
    }

    private static boolean looksIso(String text) {
        return text.length() >= "2000-01-01".length() && text.charAt(4) == '-' && text.charAt(7) == '-';
    }

    /** @param number as Java or JSON writes it */
    Object fromNumber(String column, String number, Scalar type) {
        try {
            return switch (type) {
                case DOUBLE -> Double.valueOf(number);
                case FLOAT -> Float.valueOf(number);
                case DECIMAL -> decimal(number);
                case BIG_INTEGER -> decimal(number).toBigIntegerExact();
                case LONG -> toLong(column, number, false);
                case INT -> Math.toIntExact(whole(number));
                case SHORT -> decimal(number).shortValueExact();
                default -> decimal(number).byteValueExact();
            };
        } catch (ArithmeticException | NumberFormatException | DateTimeException e) {
            throw doesNotFit(column, number, type);
        }
    }

    /** A time in milliseconds since 1970, for a property of one of the JDK's date classes. */
    long epochMs(String column, String number) {
        try {
            return toLong(column, number, true);
        } catch (ArithmeticException | NumberFormatException | DateTimeException e) {
            throw FormatException.badRecord(quote(number) + " is neither a date nor whole milliseconds since 1970."
                    + times.advice(column, number).map(advice -> " " + advice).orElse(""));
        }
    }

    private long toLong(String column, String number, boolean isDate) {
        long value = times.hasOtherUnit(column) ? times.epochMs(column, decimal(number)) : whole(number);
        times.examine(column, number, isDate);
        if (number.indexOf('E') > 0 && SHORTENED.matcher(number).matches() && shortened.add(column)) {
            options.note(quote(column) + " has " + number + ", which a spreadsheet may have cut to six digits."
                    + " If so, give the column a format that shows all of them, and save it again.");
        }
        return value;
    }

    private static long whole(String number) {
        boolean plain = number.length() <= DIGITS_THAT_FIT_LONG
                && number.indexOf('.') < 0
                && number.indexOf('e') < 0
                && number.indexOf('E') < 0;
        return plain ? Long.parseLong(number) : decimal(number).longValueExact();
    }

    /** An exponent of millions would make the next sum take minutes. */
    private static BigDecimal decimal(String number) {
        BigDecimal value = new BigDecimal(number);
        if (value.scale() > MAX_SCALE || value.scale() < -MAX_SCALE) {
            throw new ArithmeticException(number);
        }
        return value;
    }

    private FormatException doesNotFit(String column, String number, Scalar type) {
        String declare = "Declare the property as "
                + (type != Scalar.LONG && number.matches("-?\\d{1,18}") ? "long" : "double") + ".";
        Optional<String> advice = type == Scalar.LONG ? times.advice(column, number) : Optional.empty();
        String fix = times.isTime(column)
                ? advice.orElse(declare)
                : declare + advice.map(more -> " " + more).orElse("");
        return FormatException.badRecord(quote(number) + " does not fit type " + type + ". " + fix);
    }

    FormatException notANumber(@Nullable Object value, Scalar type) {
        String text = String.valueOf(value);
        if (type == Scalar.LONG && text.matches("(?s).{0,80}\\d[-/:. ]+\\w.{0,80}")) {
            return FormatException.badRecord(quote(text) + " is neither a whole number nor a date that Weir knows."
                    + " Describe its dates with " + options.spell(ReadOption.DATE_FORMAT, "PATTERN") + ".");
        }
        String hint = Cells.isNumberOrDate(text) ? " A date needs a property of type long." : "";
        return FormatException.badRecord(quote(text) + " is not a number." + hint);
    }
}
