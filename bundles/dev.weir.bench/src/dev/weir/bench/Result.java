package dev.weir.bench;

import dev.weir.latency.report.PathLatency;
import org.jspecify.annotations.Nullable;

/**
 * One measurement.
 *
 * @param variant what sets it apart from the benchmark's others
 * @param peer something else that did the same job in the same run
 * @param published what others have published for such a job, on other hardware; or empty
 */
public record Result(
        String variant,
        double eventsPerSecond,
        @Nullable Peer peer,
        String published,
        String note,
        @Nullable PathLatency latency) {

    /** A name such as "a plain JDBC loop", and its rate. */
    public record Peer(String name, double eventsPerSecond) {}

    public static Result of(String variant, double eventsPerSecond) {
        return new Result(variant, eventsPerSecond, null, "", "", null);
    }

    public Result beside(String peerName, double peerEventsPerSecond) {
        return new Result(variant, eventsPerSecond, new Peer(peerName, peerEventsPerSecond), published, note, latency);
    }

    public Result published(String figure) {
        return new Result(variant, eventsPerSecond, peer, figure, note, latency);
    }

    /** Adds to any note that it has. */
    public Result note(String text) {
        return new Result(
                variant, eventsPerSecond, peer, published, note.isEmpty() ? text : note + "; " + text, latency);
    }

    public Result latency(PathLatency path) {
        return new Result(variant, eventsPerSecond, peer, published, note, path);
    }
}
