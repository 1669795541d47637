package dev.weir.epl.syntax;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The units of a time period, largest first. */
public enum TimeUnit {
    YEARS(0, "year"),
    MONTHS(0, "month"),
    WEEKS(604_800_000, "week"),
    DAYS(86_400_000, "day"),
    HOURS(3_600_000, "hour"),
    MINUTES(60_000, "minute", "min"),
    SECONDS(1_000, "second", "sec"),
    MILLISECONDS(1, "millisecond", "msec"),
    MICROSECONDS(0.001, "microsecond", "usec");

    private static final Map<String, TimeUnit> BY_SPELLING = new LinkedHashMap<>();

    static {
        for (TimeUnit unit : values()) {
            BY_SPELLING.put(unit.toString(), unit);
            unit.shortForms.forEach(form -> BY_SPELLING.put(form, unit));
        }
    }

    private final double millis;
    private final List<String> shortForms;

    TimeUnit(double millis, String... shortForms) {
        this.millis = millis;
        this.shortForms = List.of(shortForms);
    }

    public static @Nullable TimeUnit named(String word) {
        return BY_SPELLING.get(word.toLowerCase(Locale.ROOT));
    }

    public static Set<String> spellings() {
        return Collections.unmodifiableSet(BY_SPELLING.keySet());
    }

    /** Zero for the calendar units, whose length varies. */
    public double millis() {
        return millis;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
