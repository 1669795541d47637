package dev.weir.network;

import dev.weir.engine.RestoreReport;
import dev.weir.engine.RuleException;
import dev.weir.plan.Statement;
import dev.weir.plan.network.ProcessorPlan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Moves the state of each processor into the one of the same name in the next graph. */
final class StateTransfer {
    private StateTransfer() {}

    static StateChanges run(@Nullable Graph from, Graph to) {
        Map<String, ProcessorNode> previous = new LinkedHashMap<>();
        if (from != null) {
            from.nodes(ProcessorNode.class).forEach(processor -> previous.put(processor.name(), processor));
        }
        List<ProcessorNode> next = to.nodes(ProcessorNode.class);
        boolean several = next.size() > 1 || previous.size() > 1;
        StateChanges changes = StateChanges.none();
        for (ProcessorNode processor : next) {
            ProcessorNode old = previous.remove(processor.name());
            RestoreReport report = old == null ? afresh(List.of(), names(processor)) : move(old, processor);
            changes.add(report, name -> several ? processor.name() + "." + name : name);
        }
        for (ProcessorNode gone : previous.values()) {
            changes.add(afresh(names(gone), List.of()), name -> gone.name() + "." + name);
        }
        return changes;
    }

    private static RestoreReport move(ProcessorNode old, ProcessorNode next) {
        old.switchedOffByUser().stream()
                .filter(names(next)::contains)
                .forEach(statement -> next.setEnabled(statement, false));
        // What @Audit switched on ends with the annotation; what a user switched on goes on.
        Map<String, Integer> asked = new HashMap<>(old.traced());
        old.plan().module().statements().stream()
                .filter(Statement::isAudited)
                .forEach(statement -> asked.remove(statement.name()));
        next.traced().putAll(asked);
        next.traced().keySet().retainAll(next.statementNames());
        if (!divideAlike(old.plan(), next.plan())) {
            return afresh(names(old), names(next));
        }
        List<RestoreReport> reports = new ArrayList<>();
        try {
            for (int i = 0; i < next.partitions().size(); i++) {
                reports.add(
                        next.partitions().get(i).restore(old.partitions().get(i).save()));
            }
        } catch (RuleException e) {
            throw new NetworkException(e.getMessage() + " To start without the state, undeploy first.");
        }
        RestoreReport report = reports.getFirst();
        Set<String> running = next.statementNames();
        return new RestoreReport(
                among(running, report.kept()),
                among(running, report.reset()),
                among(running, report.added()),
                among(old.statementNames(), report.removed()));
    }

    private static List<String> among(Set<String> wanted, List<String> names) {
        return names.stream().filter(wanted::contains).toList();
    }

    /** With other partitions or another clock, the saved state would be in the wrong engine or the wrong time. */
    private static boolean divideAlike(ProcessorPlan old, ProcessorPlan next) {
        return old.partitions() == next.partitions()
                && (next.partitions() == 1 || Objects.equals(old.partitionBy(), next.partitionBy()))
                && Objects.equals(old.timeField(), next.timeField());
    }

    private static RestoreReport afresh(List<String> before, List<String> after) {
        Set<String> both = new HashSet<>(before);
        both.retainAll(new HashSet<>(after));
        return new RestoreReport(
                List.of(),
                after.stream().filter(both::contains).toList(),
                after.stream().filter(name -> !both.contains(name)).toList(),
                before.stream().filter(name -> !both.contains(name)).toList());
    }

    private static List<String> names(ProcessorNode processor) {
        return List.copyOf(processor.statementNames());
    }
}
