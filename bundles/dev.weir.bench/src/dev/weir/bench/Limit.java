package dev.weir.bench;

import dev.weir.api.adapter.SettingType;
import dev.weir.latency.report.Durations;
import dev.weir.latency.report.PathLatency;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A latency budget such as {@code p99 < 200 us}. */
public record Limit(double percentile, long limitNs) {
    private static final Pattern FORM = Pattern.compile("\\s*(?:max|p([1-9]\\d?(?:\\.\\d+)?|100))\\s*<(.+)");

    /** As it is written in a network. Empty if the text is not of that form. */
    public static Optional<Limit> parse(String text) {
        Matcher parts = FORM.matcher(text);
        if (!parts.matches()) {
            return Optional.empty();
        }
        double percentile = parts.group(1) == null ? 100 : Double.parseDouble(parts.group(1));
        return SettingType.DURATION
                .parse(parts.group(2))
                .map(limit -> new Limit(percentile, ((Duration) limit).toNanos()));
    }

    /** Errs on the strict side, by at most the width of a histogram's bucket. */
    public boolean holdsOn(PathLatency path) {
        return path.maxNs() < limitNs || percentWithin(path) >= percentile;
    }

    /** How many in a hundred events lie in buckets that end at or below the limit. */
    public double percentWithin(PathLatency path) {
        long within = path.histogram().stream()
                .filter(bucket -> bucket.toNs() <= limitNs)
                .mapToLong(PathLatency.Bucket::count)
                .sum();
        return path.count() == 0 ? 100 : 100.0 * within / path.count();
    }

    @Override
    public String toString() {
        return "p" + BigDecimal.valueOf(percentile).stripTrailingZeros().toPlainString() + " < "
                + Durations.format(limitNs);
    }
}
