package dev.weir.api.probe;

import java.time.Instant;
import java.util.concurrent.TimeUnit;

/** Turns {@link System#nanoTime()} into nanoseconds since the epoch, which two processes can compare. */
public final class EpochClock {
    private static final int CALIBRATION_READINGS = 200;
    private static final long OFFSET_NS = calibrate();

    private EpochClock() {}

    public static long toEpochNs(long nanoTime) {
        return nanoTime + OFFSET_NS;
    }

    /** Takes the reading that was disturbed least. */
    private static long calibrate() {
        long narrowestNs = Long.MAX_VALUE;
        long offsetNs = 0;
        for (int i = 0; i < CALIBRATION_READINGS; i++) {
            long before = System.nanoTime();
            Instant now = Instant.now();
            long widthNs = System.nanoTime() - before;
            if (widthNs < narrowestNs) {
                narrowestNs = widthNs;
                offsetNs = TimeUnit.SECONDS.toNanos(now.getEpochSecond()) + now.getNano() - (before + widthNs / 2);
            }
        }
        return offsetNs;
    }
}
