package dev.weir.bench;

import java.time.Duration;

/** How long benchmarks run. */
public enum Length {
    /** Just enough to check the output. The figures mean nothing. */
    CHECK(Duration.ofMillis(20), Duration.ofMillis(80)),
    SHORT(Duration.ofSeconds(3), Duration.ofSeconds(2)),
    FULL(Duration.ofSeconds(15), Duration.ofSeconds(15));

    private final long warmUpMs;
    private final long measuredMs;

    Length(Duration warmUp, Duration measured) {
        warmUpMs = warmUp.toMillis();
        measuredMs = measured.toMillis();
    }

    /** For the JIT compiler, once for each application. */
    public Duration warmUp() {
        return Duration.ofMillis(warmUpMs);
    }

    /** Before each measurement of a warm application, for its new connections to settle. */
    public Duration leadIn() {
        return measured().dividedBy(4);
    }

    public Duration measured() {
        return Duration.ofMillis(measuredMs);
    }

    public <T> T pick(T ifCheck, T ifShort, T ifFull) {
        return switch (this) {
            case CHECK -> ifCheck;
            case SHORT -> ifShort;
            case FULL -> ifFull;
        };
    }
}
