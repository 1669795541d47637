package dev.weir.benchmarks;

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
    private static final List<Workload> PEERS =
            List.of(new Signal(), new Vwap(), new Filter(), new TimeWindow(), new FollowedBy(), new Join());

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
        List<Workload> all =
                Stream.concat(PEERS.stream(), HeldRows.all().stream()).toList();
        all.forEach(workload -> byName.put(workload.name(), List.of(workload)));
        byName.put("peers", PEERS);
        byName.put("held", HeldRows.all());
        byName.put("all", all);
        return byName;
    }
}
