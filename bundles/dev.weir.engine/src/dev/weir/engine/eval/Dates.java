package dev.weir.engine.eval;

import dev.weir.api.Type;
import dev.weir.engine.RuleException;
import java.text.DateFormat;
import java.text.ParseException;
import java.text.SimpleDateFormat;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.Objects;
import java.util.TimeZone;

/** Reads text as a date, for {@code cast(text, type, dateformat: …)}. */
public final class Dates {
    private final String target;
    private final ZoneId zone;

    public Dates(Type target, ZoneId zone) {
        this.target = target.toString();
        this.zone = zone;
    }

    /** @param format a pattern, "iso", a {@link DateTimeFormatter} or a {@link DateFormat} */
    public Object parse(String text, Object format) {
        try {
            ZonedDateTime time = switch (format) {
                case DateTimeFormatter modern -> parseModern(text, modern);
                case DateFormat classic -> classic.parse(text).toInstant().atZone(zone);
                default -> parsePattern(text, (String) format);
            };
            return switch (target) {
                case "java.util.Date" -> Date.from(time.toInstant());
                case "java.util.Calendar" -> GregorianCalendar.from(time);
                case "java.time.Instant" -> time.toInstant();
                case "java.time.LocalDate" -> time.toLocalDate();
                case "java.time.LocalTime" -> time.toLocalTime();
                case "java.time.LocalDateTime" -> time.toLocalDateTime();
                case "java.time.OffsetDateTime" -> time.toOffsetDateTime();
                case "java.time.ZonedDateTime" -> time;
                default -> Long.valueOf(time.toInstant().toEpochMilli());
            };
        } catch (ParseException | DateTimeException | IllegalArgumentException e) {
            throw new RuleException("The text '" + text + "' is not a date in the format '" + format + "'.", e);
        }
    }

    private ZonedDateTime parsePattern(String text, String pattern) throws ParseException {
        if ("iso".equalsIgnoreCase(pattern)) {
            return parseModern(text, DateTimeFormatter.ISO_DATE_TIME);
        }
        return target.startsWith("java.time.")
                ? parseModern(text, DateTimeFormatter.ofPattern(pattern, Locale.US))
                : parseClassic(text, pattern);
    }

    private ZonedDateTime parseModern(String text, DateTimeFormatter format) {
        TemporalAccessor parsed = format.parse(text);
        return ZonedDateTime.of(
                Objects.requireNonNullElse(parsed.query(TemporalQueries.localDate()), LocalDate.EPOCH),
                Objects.requireNonNullElse(parsed.query(TemporalQueries.localTime()), LocalTime.MIDNIGHT),
                Objects.requireNonNullElse(parsed.query(TemporalQueries.zone()), zone));
    }

    private ZonedDateTime parseClassic(String text, String format) throws ParseException {
        SimpleDateFormat parser = new SimpleDateFormat(format, Locale.US);
        parser.setTimeZone(TimeZone.getTimeZone(zone));
        return parser.parse(text).toInstant().atZone(zone);
    }
}
