package dev.weir.api.admin;

import java.time.Instant;

/**
 * A line of the server's log.
 *
 * @param level {@code INFO}, {@code WARNING} or {@code ERROR}
 * @param source the application that it is about, or {@code server}
 */
public record LogEntry(long timeMs, String level, String source, String message) {
    @Override
    public String toString() {
        return "%s %-7s %s: %s".formatted(Instant.ofEpochMilli(timeMs), level, source, message);
    }
}
