package dev.weir.latency;

import dev.weir.latency.report.Hop;
import org.jspecify.annotations.Nullable;

/** A hop as it was measured, by {@link System#nanoTime()}. It holds no thread, since a thread holds a class loader. */
record Leg(Station station, @Nullable String statement, long threadId, String threadName, long enterNs, long exitNs) {
    Leg(Station station, @Nullable String statement, Thread thread, long enterNs, long exitNs) {
        this(station, statement, thread.threadId(), thread.getName(), enterNs, exitNs);
    }

    long durationNs() {
        return exitNs - enterNs;
    }

    Hop since(long startNs) {
        return new Hop(station.name(), station.kind(), statement, threadName, enterNs - startNs, exitNs - startNs);
    }
}
