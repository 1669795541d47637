package dev.weir.engine.codegen;

import dev.weir.engine.aggregate.Aggregators;
import dev.weir.engine.eval.Accumulator;
import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.rows.Sequences;
import dev.weir.plan.Expr;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Aggregates the items of an array, as a measure does over a repeated pattern variable. */
final class Folder implements Evaluator {
    private final int slot;
    private final Evaluator array;
    private final Accumulator accumulator;
    private final Supplier<Aggregator> fresh;

    Folder(Expr.Fold plan, Compiler compiler) {
        slot = plan.slot();
        array = compiler.value(plan.array());
        accumulator = compiler.accumulator(List.of(plan.call()));
        fresh = Aggregators.supplier(plan.call(), compiler::value);
    }

    @Override
    public @Nullable Object get(Frame frame) {
        Aggregator[] aggregate = {fresh.get()};
        Object items = array.get(frame);
        Object outer = frame.slots[slot];
        for (Object item : items == null ? List.of() : Sequences.view(items)) {
            frame.slots[slot] = item;
            accumulator.apply(frame, aggregate, Accumulator.ENTER);
        }
        frame.slots[slot] = outer;
        return aggregate[0].value(frame);
    }
}
