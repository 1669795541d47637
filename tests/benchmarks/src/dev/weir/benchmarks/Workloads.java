package dev.weir.benchmarks;

import dev.weir.benchmarks.workloads.Construct;
import dev.weir.benchmarks.workloads.Deployment;
import dev.weir.benchmarks.workloads.Filter;
import dev.weir.benchmarks.workloads.FollowedBy;
import dev.weir.benchmarks.workloads.HeldRows;
import dev.weir.benchmarks.workloads.Join;
import dev.weir.benchmarks.workloads.Signal;
import dev.weir.benchmarks.workloads.TimeWindow;
import dev.weir.benchmarks.workloads.Vwap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Every workload, by name. */
final class Workloads {
    private static final List<Workload> PEERS = List.of(
            new Signal(Signal.USUAL_RULES), new Vwap(), new Filter(), new TimeWindow(), new FollowedBy(), new Join());

    static final Map<String, List<Workload>> BY_NAME = byName();

    private Workloads() {}

    /** The workloads with these names, or in these groups. */
    static List<Workload> named(List<String> names) {
        return names.stream()
                .flatMap(name -> Objects.requireNonNull(BY_NAME.get(name), name).stream())
                .distinct()
                .toList();
    }

    private static Map<String, List<Workload>> byName() {
        var byName = new LinkedHashMap<String, List<Workload>>();
        Map<String, List<Workload>> groups = new LinkedHashMap<>();
        groups.put("peers", PEERS);
        groups.put("variants", Construct.variants());
        groups.put("held", HeldRows.ofSizes(1_000, 10_000, 100_000, 200_000));
        groups.put("constructs", Construct.ofSize(1000));
        groups.put(
                "all",
                Stream.of(
                                PEERS,
                                Construct.variants(),
                                HeldRows.ofSizes(1_000),
                                Construct.ofSize(1000),
                                List.<Workload>of(new Deployment(20)))
                        .flatMap(List::stream)
                        .toList());
        // "all" has each statement once. These are the same at sizes that take Esper long to start.
        groups.put(
                "large",
                Stream.concat(Construct.ofSize(10_000).stream(), Stream.of(new Signal(10_000), new Deployment(10_000)))
                        .toList());
        groups.values().stream()
                .flatMap(List::stream)
                .forEach(workload -> byName.put(workload.name(), List.of(workload)));
        byName.putAll(groups);
        return byName;
    }
}
