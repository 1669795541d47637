package dev.weir.latency;

import dev.weir.latency.report.Cause;
import java.util.List;

/**
 * A stretch of time for which it is known what a thread was doing.
 *
 * @param threadId {@link #EVERY_THREAD} for a pause of the whole JVM
 * @param stack the innermost frames, for people
 * @param classes those of the whole stack, innermost first
 */
record Stall(
        Cause.Kind kind,
        long threadId,
        long startEpochNs,
        long endEpochNs,
        String detail,
        List<String> stack,
        List<String> classes) {
    static final long EVERY_THREAD = -1;

    /** How much of a stretch this explains. Samples speak only for a stretch in which both were taken. */
    long overlapNs(long fromEpochNs, long toEpochNs) {
        if (kind == Cause.Kind.WORK && (startEpochNs < fromEpochNs || endEpochNs > toEpochNs)) {
            return 0;
        }
        return Math.max(0, Math.min(endEpochNs, toEpochNs) - Math.max(startEpochNs, fromEpochNs));
    }
}
