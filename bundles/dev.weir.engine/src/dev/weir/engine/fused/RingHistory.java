package dev.weir.engine.fused;

import dev.weir.api.Row;
import dev.weir.engine.eval.History;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.RowFactory;
import dev.weir.engine.rows.RowQueue;
import dev.weir.engine.rows.RowRing;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.state.Stateful;
import org.jspecify.annotations.Nullable;

/** A {@link RowRing} whose newest row is the current one, as {@code prev} or {@code prior} reads it. */
final class RingHistory extends RowRing implements History, Stateful {
    private final RowFactory rows;
    private final int limit;
    private final boolean stamped;
    private final BaseRow scratch;

    RingHistory(RowFactory rows, int limit, boolean stamped, BaseRow scratch) {
        super(rows, stamped, limit);
        this.rows = rows;
        this.limit = limit;
        this.stamped = stamped;
        this.scratch = scratch;
    }

    boolean isFull() {
        return size() == limit;
    }

    /** Adds a row, in place of the oldest if need be. */
    void push(BaseRow row) {
        if (isFull()) {
            replaceOldest(row);
        } else {
            add(row);
        }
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
        read(size() - 1 - index, scratch);
        return scratch;
    }

    @Override
    public @Nullable Row previous(Row current, int distance) {
        return distance >= 0 && distance < size() ? fromNewest(current, distance) : null;
    }

    RowQueue toQueue() {
        RowQueue queue = new RowQueue();
        for (int position = 0; position < size(); position++) {
            BaseRow row = rows.newRow();
            read(position, row);
            queue.add(row, stamped ? stamp(position) : 0);
        }
        return queue;
    }

    /** As the general window saves itself, so that an edit which ends or allows fusion keeps the window. */
    @Override
    public void save(StateWriter out) {
        toQueue().save(out);
    }

    @Override
    public void restore(StateReader in) {
        RowQueue queue = new RowQueue();
        queue.restore(in);
        for (; !queue.isEmpty(); queue.removeOldest()) {
            if (stamped) {
                add((BaseRow) queue.oldest(), queue.oldestStamp());
            } else {
                push((BaseRow) queue.oldest());
            }
        }
    }
}
