package dev.weir.engine.codegen;

import dev.weir.engine.aggregate.Aggregators;
import dev.weir.engine.eval.Accumulator;
import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.rows.Sequences;
import dev.weir.plan.Expr;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The expressions that evaluate another for each item of an array. */
final class Loops {
    private Loops() {}

    static Evaluator each(Expr.Each plan, Compiler compiler) {
        Evaluator array = compiler.value(plan.array());
        Evaluator value = compiler.value(plan.value());
        return frame -> {
            Object source = array.get(frame);
            if (source == null) {
                return null;
            }
            List<? extends @Nullable Object> items = Sequences.view(source);
            @Nullable Object[] results = new Object[items.size()];
            for (int i = 0; i < results.length; i++) {
                frame.slots[plan.itemSlot()] = items.get(i);
                frame.slots[plan.indexSlot()] = i;
                results[i] = value.get(frame);
            }
            return results;
        };
    }

    static Evaluator reduce(Expr.Reduce plan, Compiler compiler) {
        Evaluator array = compiler.value(plan.array());
        Evaluator initial = compiler.value(plan.initial());
        Evaluator step = compiler.value(plan.step());
        return frame -> {
            Object source = array.get(frame);
            if (source == null) {
                return null;
            }
            Object result = initial.get(frame);
            int index = 0;
            for (Object item : Sequences.view(source)) {
                frame.slots[plan.itemSlot()] = item;
                frame.slots[plan.indexSlot()] = index++;
                frame.slots[plan.resultSlot()] = result;
                result = step.get(frame);
            }
            return result;
        };
    }

    static Evaluator fold(Expr.Fold plan, Compiler compiler) {
        Evaluator array = compiler.value(plan.array());
        Accumulator accumulator = compiler.accumulator(List.of(plan.call()));
        Supplier<Aggregator> fresh = Aggregators.supplier(plan.call(), compiler);
        return frame -> {
            Aggregator[] aggregate = {fresh.get()};
            Object items = array.get(frame);
            Object outer = frame.slots[plan.slot()];
            for (Object item : items == null ? List.of() : Sequences.view(items)) {
                frame.slots[plan.slot()] = item;
                accumulator.apply(frame, aggregate, Accumulator.ENTER);
            }
            frame.slots[plan.slot()] = outer;
            return aggregate[0].value(frame);
        };
    }
}
