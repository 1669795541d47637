package dev.weir.engine.fused;

import dev.weir.engine.aggregate.ScratchGroup;
import dev.weir.engine.codegen.Compiler;
import dev.weir.engine.eval.Accumulator;
import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.eval.Condition;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.eval.Hasher;
import dev.weir.engine.eval.SubqueryResults;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.runtime.Scope;
import dev.weir.plan.Correlation;
import dev.weir.plan.Expr;
import dev.weir.plan.Fusion;
import dev.weir.plan.Nodes;
import dev.weir.plan.Subquery;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A correlated subquery on a {@link KeyedWindow}. It is worked out when asked, from the rows with the wanted key. */
final class FusedSubquery implements SubqueryResults {
    private final Subquery plan;
    private final Scope scope;
    private final Frame frame;
    private final KeyedWindow window;
    private final int slot;
    private final Hasher wanted;
    private final Condition where;
    private final Condition having;
    private final Evaluator value;
    private final Accumulator accumulator;
    private final @Nullable ScratchGroup aggregators;
    private final boolean copiesRows;
    private final List<@Nullable Object> values = new ArrayList<>(2);

    FusedSubquery(Subquery plan, Correlation key, KeyedWindow window, Scope scope) {
        this.plan = plan;
        this.window = window;
        this.scope = scope;
        Compiler compiler = scope.compiler();
        frame = scope.frame();
        slot = plan.stream().slot();
        wanted = compiler.hasher(key.other());
        where = compiler.condition(plan.where());
        having = compiler.condition(plan.having());
        value = compiler.value(plan.value());
        accumulator = compiler.accumulator(plan.aggregates());
        aggregators = plan.aggregates().isEmpty() ? null : new ScratchGroup(plan.aggregates(), compiler);
        copiesRows = compiler.once(
                "copies rows",
                plan,
                () -> Fusion.readsWholeEvents(plan) || Nodes.contains(plan, Expr.SubqueryResult.class::isInstance));
    }

    @Override
    public @Nullable Object single() {
        evaluate(2);
        if (values.size() == 1) {
            return values.getFirst();
        }
        return plan.value() instanceof Expr.NewRow columns
                ? scope.compiler().rows(columns.type()).absentRow()
                : null;
    }

    @Override
    public boolean exists() {
        evaluate(1);
        return !values.isEmpty();
    }

    @Override
    public @Nullable Object[] all() {
        evaluate(Integer.MAX_VALUE);
        return values.toArray();
    }

    /** The outer expression is half-way through, so the frame is put back as it was. */
    private void evaluate(int limit) {
        Aggregator[] outerGroup = frame.group;
        boolean outerInserting = frame.inserting;
        frame.inserting = true;
        values.clear();
        try {
            if (aggregators == null) {
                select(limit);
            } else {
                aggregate(aggregators.next());
            }
        } finally {
            frame.group = outerGroup;
            frame.inserting = outerInserting;
        }
    }

    private void select(int limit) {
        for (int i = window.ring.find(wanted.hash(frame)) - 1; i >= 0 && values.size() < limit; i--) {
            if (passes(i) && having.test(frame)) {
                values.add(value.get(frame));
            }
        }
    }

    private void aggregate(Aggregator[] group) {
        int last = -1;
        for (int i = window.ring.find(wanted.hash(frame)) - 1; i >= 0; i--) {
            if (passes(i)) {
                accumulator.apply(frame, group, Accumulator.ENTER);
                last = i;
            }
        }
        // The last row that was counted stands for them all.
        if (last != 0) {
            frame.slots[slot] = last < 0 ? null : read(last);
        }
        frame.group = group;
        if (having.test(frame)) {
            values.add(value.get(frame));
        }
    }

    private boolean passes(int found) {
        window.bind(slot, read(found));
        return scope.holds(where);
    }

    private BaseRow read(int found) {
        BaseRow row = window.code.held();
        window.ring.read(window.ring.cell(window.ring.found(found)), row);
        return copiesRows ? row.retain() : row;
    }
}
