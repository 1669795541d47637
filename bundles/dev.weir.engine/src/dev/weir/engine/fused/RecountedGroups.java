package dev.weir.engine.fused;

import dev.weir.api.Row;
import dev.weir.engine.aggregate.Groups;
import dev.weir.engine.eval.Accumulator;
import dev.weir.engine.eval.Condition;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.select.Binding;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.state.Stateful;
import dev.weir.plan.Body;
import dev.weir.plan.Selection;
import java.util.ArrayList;
import java.util.List;

/**
 * Stands in a snapshot for groups that {@link FusedAggregates#isInOrder hold too little} to be saved. It writes what
 * the general operator's groups would be for the rows that the window has just saved, and restores by counting again.
 */
final class RecountedGroups implements Stateful {
    private final Groups groups;
    private final Body.Select plan;
    private final Scope scope;
    private List<Row> saved = new ArrayList<>(0);

    RecountedGroups(Groups groups, Body.Select plan, Scope scope) {
        this.groups = groups;
        this.plan = plan;
        this.scope = scope;
    }

    /** The general aggregates name the rows that they count, so these must be the very ones in the snapshot. */
    void noteSaved(List<Row> rows) {
        saved.addAll(rows);
    }

    /** Also needed before each snapshot, since the last may have failed before it came to this part. */
    void forgetSaved() {
        saved = new ArrayList<>(0);
    }

    @Override
    public void start() {
        groups.start();
    }

    @Override
    public void save(StateWriter out) {
        (out.isMeasuring() ? groups : countSaved()).save(out);
        forgetSaved();
    }

    private Groups countSaved() {
        Selection selection = plan.selection();
        var general = new Groups(selection.aggregates(), !selection.groupBy().isEmpty(), scope);
        var binding = new Binding(scope, plan.streams().getFirst().slot());
        Condition where = scope.compiler().condition(plan.where());
        Evaluator key = scope.compiler().key(selection.groupBy());
        for (Row row : saved) {
            binding.bind(row);
            if (where.test(scope.frame())) {
                general.apply(key.require(scope.frame()), Accumulator.ENTER);
            }
        }
        return general;
    }

    @Override
    public void restore(StateReader in) {
        start();
    }
}
