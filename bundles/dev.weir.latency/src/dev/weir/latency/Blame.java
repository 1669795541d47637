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

/** Names what held a slow event, which is whatever covers at least half of its longest hop, and in which node. */
record Blame(Stalls stalls, NodeCode code) {
    /** Flight Recorder is not asked for anything shorter, so nothing shorter can be explained. */
    static final long SLOW_NS = 1_000_000;

    /** A typical stall of the kind that accounts for a stretch, and how much all of that kind cover. */
    private record Finding(Stall stall, long coveredNs) {
        Cause in(@Nullable String node, String remark) {
            return new Cause(stall.kind(), node, coveredNs, stall.detail() + remark, stall.stack());
        }
    }

    /** For a traced event. */
    @Nullable
    Cause of(List<Leg> legs) {
        Leg longest = Collections.max(legs, Comparator.comparingLong(Leg::durationNs));
        if (!canExplain(longest.enterNs(), longest.exitNs())) {
            return null;
        }
        String hop = longest.station().name();
        Finding found = find(longest.threadId(), longest.enterNs(), longest.exitNs());
        if (longest.station().queued() && (found == null || found.stall.threadId() != Stall.EVERY_THREAD)) {
            return queued(longest, found);
        }
        if (found == null) {
            return unexplained(hop);
        }
        List<String> suspects = code.nodesIn(found.stall.classes());
        if (suspects.isEmpty() || suspects.contains(hop)) {
            return found.in(hop, "");
        }
        List<String> visited = suspects.stream()
                .filter(node ->
                        legs.stream().anyMatch(leg -> leg.station().name().equals(node)))
                .toList();
        return found.in(only(visited.isEmpty() ? suspects : visited), ", while this event waited in " + hop);
    }

    /** For an event of which only the total and the last thread are known. */
    @Nullable
    Cause of(long threadId, long startNs, long endNs) {
        if (!canExplain(startNs, endNs)) {
            return null;
        }
        Finding found = find(threadId, startNs, endNs);
        return found == null ? unexplained(null) : found.in(only(code.nodesIn(found.stall.classes())), "");
    }

    private Cause queued(Leg wait, @Nullable Finding meanwhile) {
        String channel = wait.station().name();
        String detail = "behind other events in " + channel;
        if (meanwhile == null) {
            return new Cause(Kind.QUEUE, channel, wait.durationNs(), detail, List.of());
        }
        String node = only(code.nodesIn(meanwhile.stall.classes()));
        detail += ", whose thread was held" + (node == null ? "" : " in " + node) + ": " + meanwhile.stall.detail();
        return new Cause(Kind.QUEUE, channel, wait.durationNs(), detail, meanwhile.stall.stack());
    }

    private boolean canExplain(long fromNs, long toNs) {
        return toNs - fromNs >= SLOW_NS && stalls.areKnownFrom(fromNs);
    }

    private @Nullable Finding find(long thread, long fromNs, long toNs) {
        long from = EpochClock.toEpochNs(fromNs);
        long to = EpochClock.toEpochNs(toNs);
        Map<Kind, List<Stall>> byKind = stalls.holding(thread, from, to).stream()
                .collect(Collectors.groupingBy(Stall::kind, TreeMap::new, Collectors.toList()));
        // Kinds come in their declared order, from the most certain to the least: a collection is also a safepoint.
        for (List<Stall> alike : byKind.values()) {
            long coveredNs =
                    alike.stream().mapToLong(s -> s.overlapNs(from, to)).sum();
            if (2 * coveredNs >= to - from) {
                return new Finding(typical(alike, from, to), Math.min(coveredNs, to - from));
            }
        }
        return null;
    }

    /** The longest wait, or the sample that was taken most often: a long gap before a sample does not add to it. */
    private static Stall typical(List<Stall> alike, long fromEpochNs, long toEpochNs) {
        Comparator<Stall> byLength = Comparator.comparingLong(stall -> stall.overlapNs(fromEpochNs, toEpochNs));
        if (alike.getFirst().kind() != Kind.WORK) {
            return Collections.max(alike, byLength);
        }
        Map<String, Long> samples = alike.stream().collect(Collectors.groupingBy(Stall::detail, Collectors.counting()));
        return Collections.max(
                alike,
                Comparator.comparingLong((Stall stall) -> samples.getOrDefault(stall.detail(), 0L))
                        .thenComparing(byLength));
    }

    private static Cause unexplained(@Nullable String node) {
        return new Cause(Kind.UNEXPLAINED, node, 0, "nothing recorded covers half of the time", List.of());
    }

    /** Of several nodes that run the same code, none is named rather than a guess. */
    private static @Nullable String only(List<String> nodes) {
        return nodes.size() == 1 ? nodes.getFirst() : null;
    }
}
