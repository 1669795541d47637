package dev.weir.engine.fused;

import dev.weir.api.Row;
import dev.weir.engine.eval.History;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.ReadAhead;
import dev.weir.engine.rows.RowFactory;
import dev.weir.engine.rows.RowQueue;
import dev.weir.engine.rows.RowRing;
import dev.weir.engine.rows.Stamps;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.state.Stateful;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A {@link RowRing} whose newest row is the current one, as {@code prev} or {@code prior} reads it. */
sealed class RingHistory extends RowRing implements History, Stateful permits DictionaryRing {
    /** Only a time window has them. */
    final @Nullable Stamps stamps;

    private final BaseRow scratch;

    RingHistory(RowFactory rows, int limit, boolean stamped, BaseRow scratch, ReadAhead readAhead) {
        super(rows, limit, readAhead);
        this.stamps = stamped ? new Stamps() : null;
        this.scratch = scratch;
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
            BaseRow row = scratch.copy();
            read(cell(position), row);
            // Rows whose run has already been dropped are on their way out.
            int stamp = position - (size() - timesMs.length);
            if (stamp >= 0) {
                queue.add(row, timesMs[stamp]);
            }
        }
        return queue;
    }

    /** Copies of the rows, made as they are asked for. */
    Stream<Row> newestFirst() {
        return IntStream.range(0, size()).mapToObj(back -> {
            BaseRow row = scratch.copy();
            read(cellFromNewest(back), row);
            return row;
        });
    }

    /** As the general window saves itself, so that an edit which ends or allows fusion keeps the window. */
    @Override
    public void save(StateWriter out) {
        if (out.isMeasuring()) {
            measure(out);
        } else {
            toQueue().save(out);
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
