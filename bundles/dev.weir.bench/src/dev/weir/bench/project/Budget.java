package dev.weir.bench.project;

import dev.weir.bench.Limit;
import dev.weir.latency.report.PathLatency;
import org.jspecify.annotations.Nullable;

/** A limit on one path, or with neither end named, on all. */
record Budget(@Nullable String from, @Nullable String to, Limit limit) {
    boolean covers(PathLatency path) {
        return from == null || (path.from().equals(from) && path.to().equals(to));
    }

    @Override
    public String toString() {
        return from == null ? limit.toString() : from + " -> " + to + ": " + limit;
    }
}
