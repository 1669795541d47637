package dev.weir.engine.time;

import dev.weir.engine.RuleException;
import dev.weir.engine.runtime.Scope;
import dev.weir.plan.Cron;
import dev.weir.plan.Expr;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.TimeZone;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A {@link Cron} schedule with its expressions evaluated. Where both kinds of day are given, either will do. */
public final class Crontab {
    private static final int[] LOWEST = {0, 0, 1, 1, 0, 0, 0};
    private static final int[] HIGHEST = {59, 23, 31, 12, 6, 59, 999};
    private static final List<String> NAMES =
            List.of("minute", "hour", "day of month", "month", "day of week", "second", "millisecond");
    private static final int MINUTE = 0;
    private static final int HOUR = 1;
    private static final int DAY_OF_MONTH = 2;
    private static final int MONTH = 3;
    private static final int DAY_OF_WEEK = 4;
    private static final int SECOND = 5;
    private static final int MILLISECOND = 6;
    /** The 29th of February can be eight years away. */
    private static final int YEARS_TO_SEARCH = 9;

    private final Scope scope;
    private final BitSet[] allowed = new BitSet[LOWEST.length];
    private final List<Predicate<LocalDate>> specialDays = new ArrayList<>();
    private final ZoneId zone;
    private final boolean hasMilliseconds;

    public Crontab(Cron cron, Scope scope) {
        this.scope = scope;
        hasMilliseconds = cron.fields().size() > MILLISECOND;
        for (int field = 0; field < allowed.length; field++) {
            allowed[field] = new BitSet();
            if (field >= cron.fields().size()) {
                allowed[field].set(0);
            } else {
                for (Cron.Part part : cron.fields().get(field)) {
                    allow(field, part);
                }
            }
        }
        Object zoneName = cron.zone() == null ? null : scope.evaluate(cron.zone());
        zone = zoneName == null
                ? scope.compiler().zone()
                : TimeZone.getTimeZone(zoneName.toString()).toZoneId();
    }

    /**
     * The first matching time after this one; {@link Long#MAX_VALUE} if there is none. As in Esper, a schedule that says
     * nothing of milliseconds keeps those of the given time.
     */
    public long next(long afterMs) {
        if (hasMilliseconds) {
            return firstFrom(afterMs + 1);
        }
        long dueMs = firstFrom(Math.floorDiv(afterMs, 1000) * 1000 + 1000);
        return dueMs == Long.MAX_VALUE ? dueMs : dueMs + Math.floorMod(afterMs, 1000);
    }

    private long firstFrom(long fromMs) {
        ZonedDateTime time = Instant.ofEpochMilli(fromMs).atZone(zone);
        int lastYear = time.getYear() + YEARS_TO_SEARCH;
        while (time.getYear() <= lastYear) {
            if (!allowed[MONTH].get(time.getMonthValue()) || !allowsDay(time.toLocalDate())) {
                time = time.toLocalDate().plusDays(1).atStartOfDay(zone);
            } else if (!allowed[HOUR].get(time.getHour())) {
                time = time.withMinute(0).withSecond(0).withNano(0).plusHours(1);
            } else if (!allowed[MINUTE].get(time.getMinute())) {
                time = time.withSecond(0).withNano(0).plusMinutes(1);
            } else {
                int millisecond = allowed[MILLISECOND].nextSetBit(time.getNano() / 1_000_000);
                if (allowed[SECOND].get(time.getSecond()) && millisecond >= 0) {
                    return time.toEpochSecond() * 1000 + millisecond;
                }
                time = time.withNano(0).plusSeconds(1);
            }
        }
        return Long.MAX_VALUE;
    }

    private boolean allowsDay(LocalDate day) {
        boolean ofMonth = allowed[DAY_OF_MONTH].get(day.getDayOfMonth());
        boolean ofWeek = allowed[DAY_OF_WEEK].get(dayOfWeek(day));
        if (specialDays.stream().anyMatch(special -> special.test(day))) {
            return true;
        }
        return allowsAll(DAY_OF_MONTH) || allowsAll(DAY_OF_WEEK) ? ofMonth && ofWeek : ofMonth || ofWeek;
    }

    private boolean allowsAll(int field) {
        return allowed[field].cardinality() == HIGHEST[field] - LOWEST[field] + 1;
    }

    private void allow(int field, Cron.Part part) {
        switch (part) {
            case Cron.Every every -> {
                int step = number(every.step(), field, 1, Integer.MAX_VALUE);
                IntStream.rangeClosed(LOWEST[field], HIGHEST[field])
                        .filter(value -> value % step == 0)
                        .forEach(allowed[field]::set);
            }
            case Cron.Range range ->
                IntStream.rangeClosed(number(range.low(), field), number(range.high(), field))
                        .forEach(allowed[field]::set);
            case Cron.Last last
            when last.dayOfWeek() != null -> {
                int wanted = number(last.dayOfWeek(), DAY_OF_WEEK);
                specialDays.add(day -> dayOfWeek(day) == wanted && day.getDayOfMonth() > day.lengthOfMonth() - 7);
            }
            case Cron.Last last
            when field == DAY_OF_MONTH -> specialDays.add(day -> day.getDayOfMonth() == day.lengthOfMonth());
            case Cron.Last last -> allowed[field].set(HIGHEST[field]);
            case Cron.Weekday weekday -> {
                int wanted = weekday.dayOfMonth() == null
                        ? HIGHEST[DAY_OF_MONTH]
                        : number(weekday.dayOfMonth(), DAY_OF_MONTH);
                specialDays.add(
                        day -> day.equals(nearestWeekday(day.withDayOfMonth(Math.min(wanted, day.lengthOfMonth())))));
            }
        }
    }

    /** Without leaving the month. */
    private static LocalDate nearestWeekday(LocalDate day) {
        return switch (day.getDayOfWeek()) {
            case SATURDAY -> day.plusDays(day.getDayOfMonth() == 1 ? 2 : -1);
            case SUNDAY -> day.plusDays(day.getDayOfMonth() == day.lengthOfMonth() ? -2 : 1);
            default -> day;
        };
    }

    private static int dayOfWeek(LocalDate day) {
        return day.getDayOfWeek().getValue() % 7;
    }

    private int number(Expr expr, int field) {
        return number(expr, field, LOWEST[field], HIGHEST[field]);
    }

    private int number(Expr expr, int field, int lowest, int highest) {
        Object value = scope.evaluate(expr);
        if (value instanceof Integer number && number >= lowest && number <= highest) {
            return number;
        }
        throw new RuleException("The schedule's " + NAMES.get(field) + " is " + value + ". Use " + lowest + " to "
                + HIGHEST[field] + ".");
    }
}
