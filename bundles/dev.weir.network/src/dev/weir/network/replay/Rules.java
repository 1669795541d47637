package dev.weir.network.replay;

import dev.weir.network.Version;
import dev.weir.plan.network.Connection;
import dev.weir.plan.network.NetworkPlan;
import dev.weir.plan.network.NodePlan;
import dev.weir.plan.network.PojoPlan;
import dev.weir.plan.network.ProcessorPlan;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * One side of a replay.
 *
 * @param classes finds the project's classes
 * @param queries compiles an on-demand query of the journal's; empty if these rules have nothing that it could change
 */
public record Rules(NetworkPlan plan, ClassLoader classes, Function<String, Optional<Version.Query>> queries) {
    public List<ProcessorPlan> processors() {
        return plan.nodes().stream()
                .filter(ProcessorPlan.class::isInstance)
                .map(ProcessorPlan.class::cast)
                .toList();
    }

    /** The POJOs that take the rules' output and feed rules, and so might have emitted others under other rules. */
    List<String> answeringPojos() {
        return plan.nodes().stream()
                .filter(PojoPlan.class::isInstance)
                .map(NodePlan::name)
                .filter(pojo -> processors().stream().anyMatch(processor -> feeds(processor.name(), pojo)))
                .filter(pojo -> processors().stream().anyMatch(processor -> feeds(pojo, processor.name())))
                .toList();
    }

    private boolean feeds(String from, String to) {
        Set<String> downstream = new HashSet<>();
        addDownstream(from, downstream);
        return downstream.contains(to);
    }

    private void addDownstream(String node, Set<String> found) {
        for (Connection connection : plan.connectionsFrom(node)) {
            if (found.add(connection.to())) {
                addDownstream(connection.to(), found);
            }
        }
    }
}
