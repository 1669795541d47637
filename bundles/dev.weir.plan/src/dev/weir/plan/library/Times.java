package dev.weir.plan.library;

import java.text.DateFormat;
import java.text.SimpleDateFormat;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.Temporal;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The methods on times. A time is a {@code Long}, {@code Date}, {@code Calendar}, {@code Instant}, {@code LocalDateTime},
 * {@code OffsetDateTime} or {@code ZonedDateTime}, and a changed time has the class of the original. Fields are
 * {@link Calendar}'s, except that January is 1 for the {@code java.time} classes. A null time gives null.
 */
public final class Times {
    private static final int[] COARSE_TO_FINE = {
        Calendar.YEAR,
        Calendar.MONTH,
        Calendar.DAY_OF_MONTH,
        Calendar.HOUR_OF_DAY,
        Calendar.MINUTE,
        Calendar.SECOND,
        Calendar.MILLISECOND
    };

    private Times() {}

    public static @Nullable Long toMillisec(@Nullable Object time, ZoneId zone) {
        return time == null ? null : zoned(time, zone).toInstant().toEpochMilli();
    }

    public static @Nullable Date toDate(@Nullable Object time, ZoneId zone) {
        return time == null ? null : calendar(time, zone).getTime();
    }

    public static @Nullable Calendar toCalendar(@Nullable Object time, ZoneId zone) {
        return time == null ? null : calendar(time, zone);
    }

    public static @Nullable Integer get(@Nullable Object time, ZoneId zone, int field) {
        return time == null ? null : calendar(time, zone).get(field) + monthOffset(time, field);
    }

    /** A null value changes nothing. */
    public static @Nullable Object set(
            @Nullable Object time, ZoneId zone, List<Integer> fields, List<@Nullable Integer> values) {
        return time == null
                ? null
                : change(time, zone, calendar -> {
                    for (int i = 0; i < fields.size(); i++) {
                        Integer value = values.get(i);
                        if (value != null) {
                            calendar.set(fields.get(i), value - monthOffset(time, fields.get(i)));
                        }
                    }
                });
    }

    public static @Nullable Object plus(@Nullable Object time, ZoneId zone, int months, long millis) {
        return change(time, zone, calendar -> {
            calendar.add(Calendar.MONTH, months);
            calendar.setTimeInMillis(calendar.getTimeInMillis() + millis);
        });
    }

    public static @Nullable Object withMin(@Nullable Object time, ZoneId zone, int field) {
        return change(time, zone, calendar -> calendar.set(field, calendar.getActualMinimum(field)));
    }

    public static @Nullable Object withMax(@Nullable Object time, ZoneId zone, int field) {
        return change(time, zone, calendar -> calendar.set(field, calendar.getActualMaximum(field)));
    }

    public static @Nullable Object roundFloor(@Nullable Object time, ZoneId zone, int field) {
        return change(time, zone, calendar -> truncate(calendar, field));
    }

    /** Moves on even from an exact start, as Esper does. */
    public static @Nullable Object roundCeiling(@Nullable Object time, ZoneId zone, int field) {
        return change(time, zone, calendar -> {
            truncate(calendar, field);
            calendar.add(field, field == Calendar.MILLISECOND ? 0 : 1);
        });
    }

    /** Only the next finer field decides. */
    public static @Nullable Object roundHalf(@Nullable Object time, ZoneId zone, int field) {
        return change(time, zone, calendar -> {
            int finer = COARSE_TO_FINE[Math.min(rank(field) + 1, COARSE_TO_FINE.length - 1)];
            int least = calendar.getActualMinimum(finer);
            boolean up = finer != field && calendar.get(finer) - least > (calendar.getActualMaximum(finer) - least) / 2;
            truncate(calendar, field);
            calendar.add(field, up ? 1 : 0);
        });
    }

    /** @param pattern null for ISO 8601 with the {@code java.time} classes, and otherwise the short American form */
    public static @Nullable String format(@Nullable Object time, ZoneId zone, @Nullable String pattern) {
        if (time == null) {
            return null;
        }
        if (time instanceof Temporal modern) {
            return pattern == null
                    ? (modern instanceof Instant ? DateTimeFormatter.ISO_INSTANT : DateTimeFormatter.ISO_DATE_TIME)
                            .format(modern)
                    : DateTimeFormatter.ofPattern(pattern, Locale.US).format(zoned(time, zone));
        }
        Calendar calendar = calendar(time, zone);
        SimpleDateFormat format = new SimpleDateFormat(pattern == null ? "M/d/yy, h:mm a" : pattern, Locale.US);
        format.setTimeZone(calendar.getTimeZone());
        return format.format(calendar.getTime());
    }

    /** @param formatter a {@link DateTimeFormatter} or a {@link DateFormat} */
    public static @Nullable String formatWith(@Nullable Object time, ZoneId zone, @Nullable Object formatter) {
        if (time == null || formatter == null) {
            return null;
        }
        return formatter instanceof DateTimeFormatter modern
                ? modern.format(time instanceof LocalDateTime local ? local : zoned(time, zone))
                : ((DateFormat) formatter).format(calendar(time, zone).getTime());
    }

    private static int monthOffset(Object time, int field) {
        return field == Calendar.MONTH && time instanceof Temporal ? 1 : 0;
    }

    private static int rank(int field) {
        return IntStream.range(0, COARSE_TO_FINE.length)
                .filter(i -> COARSE_TO_FINE[i] == field)
                .findFirst()
                .orElseThrow();
    }

    private static void truncate(Calendar calendar, int field) {
        for (int i = rank(field) + 1; i < COARSE_TO_FINE.length; i++) {
            calendar.set(COARSE_TO_FINE[i], calendar.getMinimum(COARSE_TO_FINE[i]));
        }
    }

    private static @Nullable Object change(@Nullable Object time, ZoneId zone, Consumer<Calendar> change) {
        if (time == null) {
            return null;
        }
        GregorianCalendar calendar = calendar(time, zone);
        change.accept(calendar);
        return switch (time) {
            case Date date -> calendar.getTime();
            case Calendar original -> calendar;
            case Instant instant -> calendar.toInstant();
            case LocalDateTime local -> calendar.toZonedDateTime().toLocalDateTime();
            case OffsetDateTime offset -> calendar.toZonedDateTime().toOffsetDateTime();
            case ZonedDateTime zoned -> calendar.toInstant().atZone(zoned.getZone());
            default -> Long.valueOf(calendar.getTimeInMillis());
        };
    }

    private static GregorianCalendar calendar(Object time, ZoneId zone) {
        ZonedDateTime zoned = zoned(time, zone);
        GregorianCalendar calendar = new GregorianCalendar(TimeZone.getTimeZone(zoned.getZone()), Locale.US);
        calendar.setTimeInMillis(zoned.toInstant().toEpochMilli());
        return calendar;
    }

    private static ZonedDateTime zoned(Object time, ZoneId zone) {
        return switch (time) {
            case Date date -> Instant.ofEpochMilli(date.getTime()).atZone(zone);
            case Calendar calendar ->
                calendar.toInstant().atZone(calendar.getTimeZone().toZoneId());
            case Instant instant -> instant.atZone(zone);
            case LocalDateTime local -> local.atZone(zone);
            case OffsetDateTime offset -> offset.toZonedDateTime();
            case ZonedDateTime zoned -> zoned;
            default -> Instant.ofEpochMilli(((Number) time).longValue()).atZone(zone);
        };
    }
}
