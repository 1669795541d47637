package dev.weir.bench;

import dev.weir.latency.report.Durations;
import dev.weir.latency.report.PathLatency;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;

/**
 * What happened while an application was under load.
 *
 * @param offered events a second on all connections together, or 0 for as many as were taken
 * @param elapsed from the first event being due until the last had been processed
 * @param lost events that were dropped, or that failed
 * @param sentEach how many events of its tape each connection sent, with the lead-in
 */
public record Run(
        long offered,
        Duration planned,
        long events,
        Duration elapsed,
        Duration serverCpu,
        long lost,
        List<PathLatency> paths,
        List<Long> sentEach) {

    /** A server that keeps up is still behind by whatever pause came last. */
    private static final Duration SLACK = Duration.ofMillis(20);

    public double eventsPerSecond() {
        return events * 1e9 / Math.max(1, elapsed.toNanos());
    }

    /** Whether no backlog built up, in the sender, the sockets or a queue. */
    public boolean keptUp() {
        return elapsed.compareTo(planned.plus(planned.dividedBy(100)).plus(SLACK)) <= 0;
    }

    public double cpuNsPerEvent() {
        return serverCpu.toNanos() / (double) Math.max(1, events);
    }

    /** With the latency of the slowest path. */
    public Result toResult(String variant) {
        boolean steady = offered > 0 && keptUp();
        Result result = Result.of(variant, steady ? offered : eventsPerSecond());
        if (offered == 0) {
            result = result.note(Durations.format(Math.round(cpuNsPerEvent())) + " of the server's CPU an event");
        } else if (!steady) {
            result = result.note("fell behind");
        }
        return paths.stream()
                .filter(path -> path.count() > 0)
                .max(Comparator.comparingLong(PathLatency::p99Ns))
                .map(result::latency)
                .orElse(result);
    }
}
