package dev.weir.engine.fused;

import dev.weir.api.Row;
import dev.weir.engine.rows.RowRing;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.time.Span;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A {@link FusedStream} with a sliding window or none. This class sets it up and saves it; {@link StreamKernel} runs
 * it.
 */
abstract class SlidingStream extends FusedStream {
    final @Nullable GroupedRings rings;
    final @Nullable RingHistory arrivals;
    final @Nullable Span period;

    SlidingStream(Recipe recipe, Scope scope) {
        super(recipe, scope);
        StreamTraits traits = recipe.traits();
        period = periodOf(recipe.stream(), scope);
        RingHistory.Recipe ring = recipe.ring(lengthOf(recipe.stream(), scope), period != null);
        rings = traits.groupsRows() ? new GroupedRings(() -> newWindow(recipe, ring), scope) : null;
        if (rings == null && traits.holding() != StreamTraits.Holding.NOTHING) {
            window = newWindow(recipe, ring);
        }
        arrivals = traits.priorDepth() > 0 ? new RingHistory(recipe.ring(traits.priorDepth(), false)) : null;
    }

    @Override
    final void register(Recipe recipe) {
        super.register(recipe);
        if (rings != null || window != null) {
            scope().setNewestFirst(near -> newestFirst());
        }
        if (arrivals != null) {
            scope().addPart(arrivals, recipe.stream().source(), "fused prior");
        }
    }

    private java.util.stream.Stream<Row> newestFirst() {
        return rings != null && (window == null || rings.areFew()) ? rings.newestFirst() : window().newestFirst();
    }

    @Override
    final List<Row> heldRows() {
        if (rings != null) {
            return rings.rows();
        }
        return window == null ? List.of() : window.toQueue().toList();
    }

    @Override
    final List<Row> countedRows() {
        return heldRows();
    }

    @Override
    protected final @Nullable RowRing cells() {
        return rings == null ? window : null;
    }

    @Override
    final void saveWindow(StateWriter out, Consumer<List<Row>> counted) {
        if (rings != null) {
            rings.save(out, counted);
        } else if (window != null) {
            window.save(out, counted);
        }
        if (hasTimer()) {
            timer.save(out);
        }
    }

    @Override
    public final void restore(StateReader in) {
        if (rings != null) {
            rings.restore(in);
        } else if (window != null) {
            window.restore(in);
        }
        if (hasTimer()) {
            timer.restore(in);
        }
        start();
    }

    private boolean hasTimer() {
        return period != null && code.timestamp() == null;
    }
}
