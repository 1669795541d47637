package dev.weir.engine.fused;

import dev.weir.api.Row;
import dev.weir.engine.eval.History;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.ReadAhead;
import dev.weir.engine.rows.RowFactory;
import dev.weir.engine.rows.RowQueue;
import dev.weir.engine.rows.RowRing;
import dev.weir.engine.rows.Slab;
import dev.weir.engine.rows.Stamps;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.state.Stateful;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A {@link RowRing} whose newest row is the current one, as {@code prev} or {@code prior} reads it. */
sealed class RingHistory extends RowRing implements History, Stateful permits CodedRing {
    /** @param scratch to read a row into; other rings use it too */
    record Recipe(
            RowFactory rows,
            int limit,
            boolean stamped,
            BaseRow scratch,
            ReadAhead readAhead,
            @Nullable Slab slab) {}

    /** Only a time window has them. */
    final @Nullable Stamps stamps;

    private final BaseRow scratch;

    RingHistory(Recipe recipe) {
        super(recipe.rows(), recipe.limit(), recipe.readAhead(), recipe.slab());
        stamps = recipe.stamped() ? new Stamps() : null;
        scratch = recipe.scratch();
    }

    @Override
    public int size(Row current) {
        return size();
    }

    @Override
    public Row fromNewest(Row current, int index) {
        if (index == 0) {
            return current;
        }
        read(cellFromNewest(index), scratch);
        return scratch;
    }

    @Override
    public @Nullable Row previous(Row current, int distance) {
        return distance >= 0 && distance < size() ? fromNewest(current, distance) : null;
    }

    RowQueue toQueue() {
        RowQueue queue = new RowQueue();
        long[] timesMs = stamps == null ? new long[size()] : stamps.toArray();
        for (int position = 0; position < size(); position++) {
            // Rows whose run has already been dropped are on their way out.
            int stamp = position - (size() - timesMs.length);
            if (stamp >= 0) {
                queue.add(copyOf(position), timesMs[stamp]);
            }
        }
        return queue;
    }

    /** Copies of the rows, made as they are asked for. */
    Stream<Row> newestFirst() {
        return IntStream.range(0, size()).mapToObj(back -> copyOf(size() - 1 - back));
    }

    /** Copies of the rows between these positions, which count from the oldest. */
    List<Row> rows(int from, int to) {
        return IntStream.range(from, to).<Row>mapToObj(this::copyOf).toList();
    }

    private BaseRow copyOf(int position) {
        BaseRow row = scratch.copy();
        read(cell(position), row);
        return row;
    }

    @Override
    public final void save(StateWriter out) {
        save(out, rows -> {});
    }

    /**
     * As the general window saves itself, so that an edit which ends or allows fusion keeps the window.
     *
     * @param saved is given the very rows that are written
     */
    final void save(StateWriter out, Consumer<List<Row>> saved) {
        if (out.isMeasuring()) {
            measure(out);
        } else {
            RowQueue queue = toQueue();
            queue.save(out);
            saved.accept(queue.toList());
        }
    }

    @Override
    public void restore(StateReader in) {
        RowQueue queue = new RowQueue();
        queue.restore(in);
        for (; !queue.isEmpty(); queue.removeOldest()) {
            putBack((BaseRow) queue.oldest());
            if (stamps != null) {
                stamps.add(queue.oldestStamp());
            }
        }
    }

    /** Adds a saved row. */
    void putBack(BaseRow row) {
        push(row);
    }
}
