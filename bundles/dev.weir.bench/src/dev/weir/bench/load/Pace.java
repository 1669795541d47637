package dev.weir.bench.load;

import java.time.Duration;

/**
 * How fast and how long each connection sends.
 *
 * @param rate events a second, or 0 for as many as the server takes
 * @param limit when to stop although events that were due have not been sent
 */
public record Pace(double rate, Duration length, Duration limit) {
    /** At a set rate, sends exactly that many events, however long they take. */
    public static Pace exactly(double rate, Duration length) {
        return new Pace(rate, length, rate == 0 ? length : Duration.ofNanos(Long.MAX_VALUE));
    }

    /** So many events, as fast as the server takes them. */
    public static Pace burst(long events) {
        return exactly(events * 1e3, Duration.ofMillis(1));
    }

    /** Stops once it has taken half as long again as planned. */
    public static Pace orGiveUp(double rate, Duration length) {
        return new Pace(rate, length, rate == 0 ? length : length.plus(length.dividedBy(2)));
    }

    long events() {
        return rate == 0 ? Long.MAX_VALUE : Math.max(1, Math.round(rate * length.toNanos() / 1e9));
    }

    double gapNs() {
        return rate == 0 ? 0 : 1e9 / rate;
    }
}
