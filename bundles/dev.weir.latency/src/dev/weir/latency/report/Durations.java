package dev.weir.latency.report;

import java.util.List;
import java.util.Locale;

/** Writes nanoseconds for people. */
public final class Durations {
    private static final List<String> UNITS = List.of("ns", "us", "ms", "s");

    private Durations() {}

    /** Three significant digits, as in {@code 850 ns}, {@code 12.4 us} and {@code 1.05 ms}. */
    public static String format(long nanos) {
        double value = (double) nanos;
        int unit = 0;
        while (value >= 999.5 && unit < UNITS.size() - 1) {
            value /= 1_000;
            unit++;
        }
        int decimals = unit == 0 || value >= 99.95 ? 0 : value >= 9.995 ? 1 : 2;
        return String.format(Locale.ROOT, "%." + decimals + "f %s", value, UNITS.get(unit));
    }
}
