package dev.weir.network;

import dev.weir.api.admin.StatementCounters;
import dev.weir.engine.StatementStatus;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Sums a processor's counters over its partitions, statement by statement. */
final class StatementFigures {
    private final Growth growth = new Growth();

    /** In module order. */
    List<StatementCounters> of(ProcessorNode processor) {
        Map<String, StatementStatus> sums = new LinkedHashMap<>();
        Map<String, Long> timesNs = new HashMap<>();
        for (Partition partition : processor.partitions()) {
            partition.statements().forEach(part -> sums.merge(part.name(), part, StatementFigures::add));
            partition.timer().addTo(timesNs);
        }
        sums.keySet().retainAll(processor.statementNames());
        double allNs =
                Math.max(1, timesNs.values().stream().mapToLong(Long::longValue).sum());
        Set<String> growing = growth.growing(
                sums.values().stream().collect(Collectors.toMap(StatementStatus::name, StatementStatus::rowsHeld)),
                System.nanoTime());
        return sums.values().stream()
                .map(sum -> new StatementCounters(
                        sum.name(),
                        !processor.isOff(sum.name()),
                        processor.reasonStopped(sum.name()),
                        sum.eventsIn(),
                        sum.rowsOut(),
                        sum.failures(),
                        sum.rowsHeld(),
                        sum.bytesHeld(),
                        timesNs.getOrDefault(sum.name(), 0L) / allNs,
                        growing.contains(sum.name())))
                .toList();
    }

    private static StatementStatus add(StatementStatus one, StatementStatus other) {
        return new StatementStatus(
                one.name(),
                one.enabled(),
                one.eventsIn() + other.eventsIn(),
                one.rowsOut() + other.rowsOut(),
                one.failures() + other.failures(),
                one.rowsHeld() + other.rowsHeld(),
                one.bytesHeld() + other.bytesHeld());
    }
}
