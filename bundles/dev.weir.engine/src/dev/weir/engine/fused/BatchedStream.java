package dev.weir.engine.fused;

import static java.util.Objects.requireNonNull;

import dev.weir.api.Row;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.RowQueue;
import dev.weir.engine.runtime.Reason;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.window.BatchTimer;
import dev.weir.plan.Window;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A {@link FusedStream} with {@code #length_batch} or {@code #time_batch}. Its ring holds the batch that was last
 * released, which the aggregates cover, and then the one that is being gathered. It saves itself as the general windows
 * do. {@link BatchKernel} runs it.
 */
abstract class BatchedStream extends FusedStream implements Reason.Source {
    /** The size of a batch; never reached in a time batch. */
    final int length;

    /** How many of the ring's oldest rows have been released. */
    int released;

    /** Null for a length batch. */
    final @Nullable BatchTimer timed;

    BatchedStream(Recipe recipe, Scope scope) {
        super(recipe, scope);
        Window plan = windowOf(recipe.stream());
        length = plan instanceof Window.LengthBatch batch ? scope.count(batch.size(), 1) : Integer.MAX_VALUE;
        timed = plan instanceof Window.TimeBatch batch ? new BatchTimer(batch, timer, scope) : null;
        window = newWindow(recipe, recipe.ring(Integer.MAX_VALUE, false));
    }

    @Override
    final void register(Recipe recipe) {
        super.register(recipe);
        scope().setNewestFirst(near -> window().newestFirst().limit(gathered()));
    }

    /** Counts the gathered rows in and the released ones out, and puts out the result. */
    abstract void release();

    final int gathered() {
        return window().size() - released;
    }

    @Override
    public final void start() {
        if (timed != null) {
            timed.start();
        }
        super.start();
    }

    @Override
    final void onTimer() {
        if (requireNonNull(timed).releases(window().size() > 0)) {
            release();
        }
    }

    @Override
    final List<Row> heldRows() {
        return window().rows(released, window().size());
    }

    @Override
    final List<Row> countedRows() {
        return window().rows(0, released);
    }

    @Override
    public final @Nullable Reason holdUp(Row event) {
        if (gathered() == 0 || !event.type().equals(events().type())) {
            return null;
        }
        String progress = timed == null
                ? gathered() + " of " + length + " events"
                : Reason.count(gathered(), "event") + timed.timeLeft();
        return new Reason("batch", "waiting with " + progress);
    }

    @Override
    final void saveWindow(StateWriter out, Consumer<List<Row>> counted) {
        if (out.isMeasuring()) {
            window().measure(out);
            return;
        }
        RowQueue gathered = new RowQueue();
        heldRows().forEach(gathered::add);
        gathered.save(out);
        List<Row> lastBatch = countedRows();
        out.write(lastBatch);
        counted.accept(lastBatch);
        if (timed != null) {
            timed.save(out);
        }
    }

    @Override
    public final void restore(StateReader in) {
        RowQueue gathered = new RowQueue();
        gathered.restore(in);
        in.readRows().forEach(row -> window().putBack((BaseRow) row));
        released = window().size();
        gathered.toList().forEach(row -> window().putBack((BaseRow) row));
        if (timed != null) {
            timed.restore(in);
        }
        super.start();
    }
}
