package dev.weir.formats.value;

import static dev.weir.formats.FormatException.quote;

import dev.weir.formats.ReadOption;
import dev.weir.formats.ReadOptions;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Numbers that stand for times. They count milliseconds since 1970 unless the user names another unit. One that is more
 * likely a spreadsheet's serial date, or a date without its dashes, is pointed out: it would fit, and be wrong.
 */
final class TimeNumbers {
    private static final String MILLISECONDS = "ms";
    private static final String SERIAL = "serial";
    private static final LocalDate SPREADSHEET_DAY_ZERO = LocalDate.of(1899, 12, 30);

    /** The years 1982 to 2064. */
    private static final Pattern SERIAL_DATE = Pattern.compile("[345]\\d{4}(?:\\.\\d+)?");

    private static final Pattern COMPACT_DATE =
            Pattern.compile("(?:19|20)\\d\\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\\d|3[01])(?:\\d{4}|\\d{6})?");
    private static final Pattern NAME_OF_A_TIME = Pattern.compile(
            "(?i:.*(?:timestamp|datetime|date|datum)|time|ts|day|when|at|(?:date|day)_.*|.*_(?:at|on|ts|time|day))|.*[a-z](?:At|On|Ts|Time|Day)");

    private final ReadOptions options;
    private final String timeField;
    private final List<String> serialDates;
    private final Map<String, Column> columns = new HashMap<>();

    private static final class Column {
        private final Optional<String> unit;
        private boolean examined;

        Column(Optional<String> unit) {
            this.unit = unit;
        }
    }

    TimeNumbers(ReadOptions options) {
        this.options = options;
        String path = options.text(ReadOption.TIME_FIELD).orElse("");
        timeField = Names.key(path.substring(path.lastIndexOf('.') + 1));
        serialDates = options.names(ReadOption.SERIAL_DATES).orElse(List.of()).stream()
                .map(Names::key)
                .toList();
    }

    /** Whether the user has said that the column holds times. */
    boolean isTime(String column) {
        return isTimeField(column) || serialDates.contains(Names.key(column));
    }

    private boolean isTimeField(String column) {
        return Names.key(column).equals(timeField);
    }

    private Column column(String name) {
        Column known = columns.get(name);
        if (known == null) {
            known = new Column(
                    serialDates.contains(Names.key(name))
                            ? Optional.of(SERIAL)
                            : options.text(ReadOption.TIME_UNIT).filter(unit -> isTimeField(name)));
            columns.put(name, known);
        }
        return known;
    }

    /** Whether the column's numbers need {@link #epochMs}. */
    boolean hasOtherUnit(String column) {
        return !MILLISECONDS.equals(column(column).unit.orElse(MILLISECONDS));
    }

    /** @throws ArithmeticException if the amount is out of range, or a fraction of a millisecond */
    long epochMs(String column, BigDecimal amount) {
        return switch (column(column).unit.orElse(MILLISECONDS)) {
            case SERIAL -> serialMs(amount);
            case "s" -> floor(amount.movePointRight(3));
            case "us" -> floor(amount.movePointLeft(3));
            case "ns" -> floor(amount.movePointLeft(6));
            default -> amount.longValueExact();
        };
    }

    private static long floor(BigDecimal amount) {
        return amount.setScale(0, RoundingMode.FLOOR).longValueExact();
    }

    /** A serial date has too few digits for milliseconds: 0.42708333 of a day is meant as 10:15:00. */
    private long serialMs(BigDecimal days) {
        BigDecimal seconds = days.multiply(BigDecimal.valueOf(Duration.ofDays(1).toSeconds()));
        return SPREADSHEET_DAY_ZERO
                .atStartOfDay()
                .plusSeconds(seconds.setScale(0, RoundingMode.HALF_UP).longValueExact())
                .atZone(options.zone())
                .toInstant()
                .toEpochMilli();
    }

    /**
     * Notes what the first number of a column of times may mean instead.
     *
     * @param isDate whether the property's type says that it is a time. Otherwise its name may
     */
    void examine(String name, String number, boolean isDate) {
        Column column = column(name);
        if (column.examined) {
            return;
        }
        column.examined = true;
        boolean certain = isDate || isTimeField(name);
        if (column.unit.isEmpty()
                && (certain || NAME_OF_A_TIME.matcher(Names.identifier(name)).matches())) {
            otherMeaning(name, number, certain)
                    .ifPresent(advice ->
                            options.note(quote(name) + " is read as plain numbers, such as " + number + ". " + advice));
        }
    }

    private Optional<String> otherMeaning(String column, String number, boolean certain) {
        if (certain && COMPACT_DATE.matcher(number).matches()) {
            return Optional.of("If that is a date, add "
                    + options.spell(ReadOption.DATE_FORMAT, "yyyyMMddHHmmss".substring(0, number.length())) + ".");
        }
        return serialAdvice(column, number);
    }

    /** The way out for a number that a column of whole numbers or of times cannot take, if it may be a time. */
    Optional<String> advice(String column, String number) {
        Optional<String> serial = serialAdvice(column, number);
        if (!isTimeField(column)) {
            return serial;
        }
        return Optional.of(serial.map(advice -> advice + " ").orElse("") + "If it counts seconds, add "
                + options.spell(ReadOption.TIME_UNIT, "s") + ".");
    }

    private Optional<String> serialAdvice(String column, String number) {
        if (!SERIAL_DATE.matcher(number).matches()) {
            return Optional.empty();
        }
        LocalDate day = SPREADSHEET_DAY_ZERO.plusDays((long) Double.parseDouble(number));
        return Optional.of("If that is " + day + " as a spreadsheet counts days, add "
                + options.spell(ReadOption.SERIAL_DATES, Names.identifier(column)) + ".");
    }
}
