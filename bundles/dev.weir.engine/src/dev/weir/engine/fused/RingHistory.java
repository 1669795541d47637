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
final class RingHistory implements History, Stateful {
    final RowRing ring;

    private final RowFactory rows;
    private final int capacity;
    private final boolean stamped;
    private final BaseRow scratch;

    RingHistory(RowFactory rows, int capacity, boolean stamped) {
        this.rows = rows;
        this.capacity = capacity;
        this.stamped = stamped;
        ring = new RowRing(rows, stamped, capacity);
        scratch = rows.newReusedRow();
    }

    boolean isFull() {
        return ring.size() == capacity;
    }

    /** Adds a row, in place of the oldest if need be. */
    void push(BaseRow row) {
        if (isFull()) {
            ring.skipOldest();
        }
        ring.add(row);
    }

    @Override
    public int size(Row current) {
        return ring.size();
    }

    @Override
    public Row fromNewest(Row current, int index) {
        if (index == 0) {
            return current;
        }
        ring.read(ring.size() - 1 - index, scratch);
        return scratch;
    }

    @Override
    public @Nullable Row previous(Row current, int distance) {
        return distance >= 0 && distance < ring.size() ? fromNewest(current, distance) : null;
    }

    RowQueue toQueue() {
        RowQueue queue = new RowQueue();
        for (int position = 0; position < ring.size(); position++) {
            BaseRow row = rows.newRow();
            ring.read(position, row);
            queue.add(row, stamped ? ring.stamp(position) : 0);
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
                ring.add((BaseRow) queue.oldest(), queue.oldestStamp());
            } else {
                push((BaseRow) queue.oldest());
            }
        }
    }
}
