package dev.weir.engine.aggregate;

import dev.weir.engine.codegen.Compiler;
import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.rows.Storage;
import dev.weir.plan.AggregateCall;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where a fused statement keeps each of a group's aggregates: in the group's {@link Totals#words}, or in an object. */
public final class FusedAggregates {
    private final List<AggregateCall> calls;
    private final boolean inOrder;
    private final List<Supplier<Aggregator>> suppliers;
    private final List<Aggregator> samples;
    private final int[] starts;
    private int wordCount;

    /**
     * @param inOrder whether each group's rows leave in the order of their arrival; see {@link Fusion#countsInOrder}
     */
    public FusedAggregates(List<AggregateCall> calls, boolean inOrder, Compiler compiler) {
        this.calls = calls;
        this.inOrder = inOrder;
        suppliers = calls.stream()
                .map(call -> Aggregators.fused(call, inOrder, compiler))
                .toList();
        samples = suppliers.stream().map(Supplier::get).toList();
        starts = new int[calls.size()];
        for (int index = 0; index < starts.length; index++) {
            starts[index] = wordCount;
            wordCount += samples.get(index) instanceof Tally tally ? tally.wordCount() : 0;
        }
    }

    public List<AggregateCall> calls() {
        return calls;
    }

    /** If so, some aggregators hold too little to be saved, and the groups must be counted again from the window. */
    public boolean isInOrder() {
        return inOrder;
    }

    /** The class whose static methods work on this aggregate's words; null if it has none. */
    public @Nullable Class<?> tallyOf(int index) {
        return samples.get(index) instanceof Tally tally ? tally.getClass() : null;
    }

    /**
     * Whether this aggregate takes a number unboxed where the general one does not, and must also hear of each null.
     */
    public boolean takesNumberOrNull(int index) {
        return samples.get(index) instanceof NumberEver
                || samples.get(index) instanceof QueuedValues
                        && Storage.of(calls.get(index).arguments().getFirst().type())
                                .isNumber();
    }

    /** The position of this aggregate's first word. */
    public int startOf(int index) {
        return starts[index];
    }

    long[] newWords() {
        return new long[wordCount];
    }

    Aggregator[] newAggregators() {
        Aggregator[] aggregators = new Aggregator[suppliers.size()];
        Arrays.setAll(aggregators, index -> suppliers.get(index).get());
        return aggregators;
    }
}
