package dev.weir.latency;

import dev.weir.api.probe.EpochClock;
import dev.weir.latency.report.Cause;
import dev.weir.latency.report.Cause.Kind;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Names what held a slow event: whatever covers at least half of its longest hop. */
final class Blame {
    /** Flight Recorder is not asked for anything shorter, so nothing shorter can be explained. */
    static final long SLOW_NS = 1_000_000;

    private Blame() {}

    /** For a traced event. */
    static @Nullable Cause of(Stalls stalls, List<Leg> legs) {
        Leg longest = Collections.max(legs, Comparator.comparingLong(Leg::durationNs));
        String node = longest.station().name();
        Cause cause = explain(stalls, node, longest.threadId(), longest.enterNs(), longest.exitNs());
        if (cause == null || !longest.station().queued() || stopsEveryThread(cause.kind())) {
            return cause;
        }
        String meanwhile = cause.kind() == Kind.UNEXPLAINED ? "" : ", whose thread was held: " + cause.detail();
        return new Cause(
                Kind.QUEUE, node, longest.durationNs(), "behind other events in " + node + meanwhile, cause.stack());
    }

    /** For an event of which only the total and the last thread are known. */
    static @Nullable Cause of(Stalls stalls, long threadId, long startNs, long endNs) {
        return explain(stalls, null, threadId, startNs, endNs);
    }

    private static @Nullable Cause explain(Stalls stalls, @Nullable String node, long thread, long fromNs, long toNs) {
        if (toNs - fromNs < SLOW_NS || !stalls.areKnownFrom(fromNs)) {
            return null;
        }
        long from = EpochClock.toEpochNs(fromNs);
        long to = EpochClock.toEpochNs(toNs);
        Map<Kind, List<Stall>> byKind = stalls.holding(thread, from, to).stream()
                .collect(Collectors.groupingBy(Stall::kind, TreeMap::new, Collectors.toList()));
        // Kinds come in their declared order, from the most certain to the least: a collection is also a safepoint.
        for (List<Stall> alike : byKind.values()) {
            long coveredNs =
                    alike.stream().mapToLong(s -> s.overlapNs(from, to)).sum();
            if (2 * coveredNs >= to - from) {
                Stall main = Collections.max(alike, Comparator.comparingLong(s -> s.overlapNs(from, to)));
                return new Cause(main.kind(), node, Math.min(coveredNs, to - from), main.detail(), main.stack());
            }
        }
        return new Cause(Kind.UNEXPLAINED, node, 0, "nothing recorded covers half of the time", List.of());
    }

    private static boolean stopsEveryThread(Kind kind) {
        return kind == Kind.COLLECTION || kind == Kind.SAFEPOINT;
    }
}
