package dev.weir.formats.value;

import static dev.weir.formats.FormatException.quote;

import dev.weir.api.Scalar;
import dev.weir.formats.FormatException;
import dev.weir.formats.ReadOption;
import dev.weir.formats.ReadOptions;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import org.jspecify.annotations.Nullable;

/** Fills number properties. Nothing is rounded into a whole type, and a date fills a {@code long} as milliseconds. */
final class NumberConverter {
    private static final int DIGITS_THAT_FIT_LONG = 18;
    private static final int MAX_SCALE = 1000;
    private static final LocalDate SPREADSHEET_DAY_ZERO = LocalDate.of(1899, 12, 30);

    private final Spellings spellings;
    private final ReadOptions options;
    private final String timeUnit;
    private final String timeField;

    NumberConverter(Spellings spellings) {
        this.spellings = spellings;
        this.options = spellings.options();
        this.timeUnit = options.text(ReadOption.TIME_UNIT).orElse("ms");
        String path = options.text(ReadOption.TIME_FIELD).orElse("");
        this.timeField = Names.key(path.substring(path.lastIndexOf('.') + 1));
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
                case LONG -> !"ms".equals(timeUnit) && isTime(column) ? epochMs(decimal(number)) : whole(number);
                case INT -> Math.toIntExact(whole(number));
                case SHORT -> decimal(number).shortValueExact();
                default -> decimal(number).byteValueExact();
            };
        } catch (ArithmeticException | NumberFormatException | DateTimeException e) {
            throw doesNotFit(column, number, type);
        }
    }

    boolean isTime(String column) {
        return Names.key(column).equals(timeField);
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

    private long epochMs(BigDecimal amount) {
        if ("serial".equals(timeUnit)) {
            // A serial number has too few digits for milliseconds: 0.42708333 of a day is meant as 10:15:00.
            BigDecimal seconds =
                    amount.multiply(BigDecimal.valueOf(Duration.ofDays(1).toSeconds()));
            return SPREADSHEET_DAY_ZERO
                    .atStartOfDay()
                    .plusSeconds(seconds.setScale(0, RoundingMode.HALF_UP).longValueExact())
                    .atZone(options.zone())
                    .toInstant()
                    .toEpochMilli();
        }
        int shift = switch (timeUnit) {
            case "s" -> 3;
            case "us" -> -3;
            default -> -6;
        };
        return amount.movePointRight(shift).setScale(0, RoundingMode.FLOOR).longValueExact();
    }

    private FormatException doesNotFit(String column, String number, Scalar type) {
        String fix = type == Scalar.LONG && isTime(column)
                ? "If it counts seconds or spreadsheet days, add " + options.spell(ReadOption.TIME_UNIT, "s") + " or "
                        + options.spell(ReadOption.TIME_UNIT, "serial") + "."
                : "Declare the property as "
                        + (type != Scalar.LONG && number.matches("-?\\d{1,18}") ? "long" : "double") + ".";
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
