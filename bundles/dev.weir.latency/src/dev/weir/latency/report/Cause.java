package dev.weir.latency.report;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What held a slow event.
 *
 * @param node where the thread was held, which may be further on than the event had got; null if that is not known
 * @param durationNs how much of the event's time this explains
 * @param detail a sentence for people
 * @param stack where the thread was, innermost frame first
 */
public record Cause(Kind kind, @Nullable String node, long durationNs, String detail, List<String> stack) {
    /** Such as {@code sleep in alerts: Thread.sleep}. */
    @Override
    public String toString() {
        return kind + (node == null ? "" : " in " + node) + ": " + detail;
    }

    /** The causes that can be told apart. */
    public enum Kind {
        COLLECTION,
        SAFEPOINT,
        LOCK,
        IO,
        SLEEP,
        QUEUE,
        WORK,
        UNEXPLAINED;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
