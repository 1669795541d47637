package dev.weir.engine.aggregate;

import dev.weir.engine.codegen.Compiler;
import dev.weir.engine.eval.Aggregator;
import dev.weir.plan.AggregateCall;
import java.util.List;
import java.util.function.Supplier;

/** The aggregates of a subquery that is worked out afresh for each event. If all are counts and sums, they are reused. */
public final class ScratchGroup {
    private final Supplier<Aggregator[]> fresh;
    private Aggregator[] reusable = {};

    public ScratchGroup(List<AggregateCall> calls, Compiler compiler) {
        fresh = compiler.aggregators(calls);
    }

    /** Empty aggregates, which last until the next call. */
    public Aggregator[] next() {
        if (reusable.length == 0) {
            Aggregator[] made = fresh.get();
            reusable = areTallies(made) ? made : reusable;
            return made;
        }
        for (Aggregator aggregator : reusable) {
            ((Tally) aggregator).reset();
        }
        return reusable;
    }

    private static boolean areTallies(Aggregator[] aggregators) {
        for (Aggregator aggregator : aggregators) {
            if (!(aggregator instanceof Tally)) {
                return false;
            }
        }
        return true;
    }
}
