package dev.weir.engine.aggregate;

import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.runtime.Scope;
import dev.weir.plan.Grouping;

/** Puts, in place of one of a statement's aggregates, the one for the element's own {@code group_by:} key. */
public final class LocalGroups implements Aggregation {
    private final Aggregation others;
    private final Groups own;
    private final int position;
    private final Evaluator key;
    private final Scope scope;

    /** @param own has only that one aggregate */
    public LocalGroups(Aggregation others, Groups own, Grouping.Local plan, Scope scope) {
        this.others = others;
        this.own = own;
        this.position = plan.aggregate();
        this.key = scope.compiler().key(plan.keys());
        this.scope = scope;
    }

    @Override
    public void apply(Object group, int sign) {
        others.apply(group, sign);
        own.apply(key.require(scope.frame()), sign);
    }

    @Override
    public Aggregator[] of(Object group) {
        Aggregator[] all = others.of(group).clone();
        all[position] = own.of(key.require(scope.frame()))[0];
        return all;
    }

    @Override
    public void endStep() {
        others.endStep();
        own.endStep();
    }
}
