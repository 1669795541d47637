package dev.weir.formats.value;

import java.text.Normalizer;
import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The usual spellings of a date, with or without a time and a zone. Month names are English. */
final class DateText {
    private static final int MAX_LENGTH = 80;
    private static final int FIRST_YEAR_OF_TWO_DIGITS = 1969;
    private static final String PLAIN_ISO = "0000-00-00T00:00:00.000";
    private static final String WEEKDAY = "(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\\.?,? )?";

    private static final Pattern YEAR_FIRST = pattern("(\\d{4})[-/.\u5E74](\\d\\d?)[-/.\u6708](\\d\\d?)\u65E5?(.*)");
    private static final Pattern YEAR_LAST = pattern(WEEKDAY + "(\\d\\d?)([-/.]) ?(\\d\\d?)\\2 ?(\\d{4}|\\d\\d)(.*)");
    private static final Pattern DAY_AND_NAME =
            pattern(WEEKDAY + "(\\d\\d?)(?:st|nd|rd|th|\\.)?[-/ ]?([a-z]{3,9})\\.?,?[-/ ]?(\\d{4}|\\d\\d)(.*)");
    private static final Pattern NAME_AND_DAY =
            pattern(WEEKDAY + "([a-z]{3,9})\\.?[- ](\\d\\d?)(?:st|nd|rd|th)?,?[- ](\\d{4})(.*)");
    private static final Pattern BASIC_ISO = pattern("(\\d{4})(\\d\\d)(\\d\\d)T(\\d\\d)(\\d\\d)(\\d\\d)(.*)");
    private static final Pattern UNIX_DATE = pattern(WEEKDAY + "([a-z]{3}) +(\\d\\d?) (\\d\\d:.+) (\\d{4})");
    private static final Pattern TIME = pattern(
            "(?:T|,? +|[:_]| at )(\\d\\d?):(\\d\\d)(?::(\\d\\d)(?:[.,](\\d+))?)?" + "(?: ?([ap])\\.?m\\b\\.?)? ?(.*)");
    private static final Pattern OFFSET =
            pattern("(?:UTC|GMT)?([-+])(\\d\\d?)(?::?(\\d\\d))?(?: ?\\[.+]| \\(.+\\)| [a-z]{3,4})?");

    /** Only abbreviations that mean one thing. CST, IST and BST do not. */
    private static final Map<String, Integer> ZONE_HOURS = Map.ofEntries(
            Map.entry("Z", 0),
            Map.entry("UTC", 0),
            Map.entry("GMT", 0),
            Map.entry("CET", 1),
            Map.entry("CEST", 2),
            Map.entry("EET", 2),
            Map.entry("EEST", 3),
            Map.entry("JST", 9),
            Map.entry("EST", -5),
            Map.entry("EDT", -4),
            Map.entry("MST", -7),
            Map.entry("MDT", -6),
            Map.entry("PST", -8),
            Map.entry("PDT", -7));

    private DateText() {}

    /** The moment, read with the day first and with the month first. The zone is for text that names none. */
    static Readings<ZonedDateTime> read(String text, ZoneId zone) {
        if (text.length() > MAX_LENGTH) {
            return Readings.none();
        }
        if (isPlainIso(text)) {
            return Readings.certain(plainIso(text, zone));
        }
        String plain = Normalizer.normalize(text, Normalizer.Form.NFKC);
        Matcher date = YEAR_FIRST.matcher(plain);
        if (date.matches()) {
            return Readings.certain(moment(date.group(1), date.group(2), date.group(3), date.group(4), zone));
        }
        if (date.usePattern(YEAR_LAST).matches()) {
            ZonedDateTime dayFirst = moment(date.group(4), date.group(3), date.group(1), date.group(5), zone);
            ZonedDateTime monthFirst = moment(date.group(4), date.group(1), date.group(3), date.group(5), zone);
            // Nobody writes the month first between dots.
            return ".".equals(date.group(2)) ? Readings.certain(dayFirst) : new Readings<>(dayFirst, monthFirst);
        }
        return Readings.certain(readRarer(date, zone));
    }

    /** Nearly every date is {@code 2026-03-25T14:05:06}, perhaps with milliseconds or a Z, which needs no regex. */
    private static boolean isPlainIso(String text) {
        int length = text.endsWith("Z") ? text.length() - 1 : text.length();
        boolean fits = length == PLAIN_ISO.length() || length == PLAIN_ISO.indexOf('.');
        for (int i = 0; fits && i < length; i++) {
            char wanted = PLAIN_ISO.charAt(i);
            char c = text.charAt(i);
            fits = wanted == '0' ? c >= '0' && c <= '9' : c == wanted || (wanted == 'T' && c == ' ');
        }
        return fits;
    }

    private static @Nullable ZonedDateTime plainIso(String text, ZoneId zone) {
        try {
            return ZonedDateTime.of(
                    Integer.parseInt(text, 0, 4, 10),
                    Integer.parseInt(text, 5, 7, 10),
                    Integer.parseInt(text, 8, 10, 10),
                    Integer.parseInt(text, 11, 13, 10),
                    Integer.parseInt(text, 14, 16, 10),
                    Integer.parseInt(text, 17, 19, 10),
                    text.length() < PLAIN_ISO.length() ? 0 : Integer.parseInt(text, 20, 23, 10) * 1_000_000,
                    text.endsWith("Z") ? ZoneOffset.UTC : zone);
        } catch (DateTimeException e) {
            return null;
        }
    }

    private static @Nullable ZonedDateTime readRarer(Matcher date, ZoneId zone) {
        if (date.usePattern(DAY_AND_NAME).matches()) {
            return moment(date.group(3), date.group(2), date.group(1), date.group(4), zone);
        }
        if (date.usePattern(NAME_AND_DAY).matches()) {
            return moment(date.group(3), date.group(1), date.group(2), date.group(4), zone);
        }
        if (date.usePattern(UNIX_DATE).matches()) {
            return moment(date.group(4), date.group(1), date.group(2), " " + date.group(3), zone);
        }
        if (date.usePattern(BASIC_ISO).matches()) {
            String time = "T" + date.group(4) + ":" + date.group(5) + ":" + date.group(6) + date.group(7);
            return moment(date.group(1), date.group(2), date.group(3), time, zone);
        }
        return null;
    }

    /** The moment by the user's own pattern, or null if the text does not follow it. */
    static @Nullable ZonedDateTime read(String text, DateTimeFormatter format, ZoneId zone) {
        try {
            TemporalAccessor fields = format.parse(text);
            LocalTime time = fields.query(TemporalQueries.localTime());
            if ((time == null && fields.isSupported(ChronoField.HOUR_OF_AMPM))
                    || isPastItsMonth(text, format, fields)) {
                return null;
            }
            return ZonedDateTime.of(
                    LocalDate.from(fields),
                    Objects.requireNonNullElse(time, LocalTime.MIDNIGHT),
                    Objects.requireNonNullElse(fields.query(TemporalQueries.zone()), zone));
        } catch (DateTimeException e) {
            return null;
        }
    }

    /** A formatter takes 31 February for the 28th. A strict one would not, but would also refuse {@code yyyy}. */
    private static boolean isPastItsMonth(String text, DateTimeFormatter format, TemporalAccessor fields) {
        LocalDate date = LocalDate.from(fields);
        if (date.getDayOfMonth() < date.lengthOfMonth()) {
            return false;
        }
        TemporalAccessor written = format.parseUnresolved(text, new ParsePosition(0));
        return written.isSupported(ChronoField.DAY_OF_MONTH)
                && written.getLong(ChronoField.DAY_OF_MONTH) > date.getDayOfMonth();
    }

    private static @Nullable ZonedDateTime moment(String year, String month, String day, String rest, ZoneId zone) {
        try {
            LocalDate date = LocalDate.of(year(year), month(month), Integer.parseInt(day));
            if (rest.isEmpty()) {
                return date.atStartOfDay(zone);
            }
            Matcher time = TIME.matcher(rest);
            return time.matches() ? ZonedDateTime.of(date, time(time), zone(time.group(6), zone)) : null;
        } catch (DateTimeException e) {
            return null;
        }
    }

    private static int year(String digits) {
        int year = Integer.parseInt(digits);
        return digits.length() > 2
                ? year
                : FIRST_YEAR_OF_TWO_DIGITS + Math.floorMod(year - FIRST_YEAR_OF_TWO_DIGITS, 100);
    }

    private static int month(String text) {
        if (Character.isDigit(text.charAt(0))) {
            return Integer.parseInt(text);
        }
        for (Month month : Month.values()) {
            if (month.name().startsWith(text.toUpperCase(Locale.ROOT))) {
                return month.getValue();
            }
        }
        throw new DateTimeException(text);
    }

    private static LocalTime time(Matcher time) {
        int hour = Integer.parseInt(time.group(1));
        if (time.group(5) != null) {
            ChronoField.CLOCK_HOUR_OF_AMPM.checkValidValue(hour);
            hour = hour % 12 + ("p".equalsIgnoreCase(time.group(5)) ? 12 : 0);
        }
        int second = time.group(3) == null ? 0 : Integer.parseInt(time.group(3));
        int nanos = time.group(4) == null ? 0 : Integer.parseInt(time.group(4) + "00000000", 0, 9, 10);
        return LocalTime.of(hour, Integer.parseInt(time.group(2)), second, nanos);
    }

    private static ZoneId zone(String text, ZoneId unnamed) {
        if (text.isEmpty()) {
            return unnamed;
        }
        Integer hours = ZONE_HOURS.get(text.replace("[UTC]", "").toUpperCase(Locale.ROOT));
        if (hours != null) {
            return ZoneOffset.ofHours(hours);
        }
        Matcher offset = OFFSET.matcher(text);
        if (!offset.matches()) {
            return ZoneId.of(text);
        }
        int sign = "-".equals(offset.group(1)) ? -1 : 1;
        int minutes = offset.group(3) == null ? 0 : Integer.parseInt(offset.group(3));
        return ZoneOffset.ofHoursMinutes(sign * Integer.parseInt(offset.group(2)), sign * minutes);
    }

    private static Pattern pattern(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    }
}
