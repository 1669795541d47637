package dev.weir.engine.aggregate;

import dev.weir.api.Scalar;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.rows.LongDeque;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import org.jspecify.annotations.Nullable;

/**
 * {@code min} or {@code max} of primitive numbers. While they leave in the order of their arrival, as in a sliding
 * window, a change takes constant time on average. Those that a later one overtakes move to an {@link Extreme}, and so
 * do those that are restored.
 */
final class NumberExtreme extends OfSortables {
    private final boolean largest;

    /** The values' ranks, oldest first. The better value has the higher rank. */
    private final LongDeque arrivals = new LongDeque();

    private final Leaders leaders = new Leaders();

    private @Nullable Extreme overtaken;

    NumberExtreme(Scalar type, boolean largest) {
        super(type);
        this.largest = largest;
    }

    @Override
    public void changeLong(long value, int sign, Frame frame) {
        long rank = largest ? value : ~value;
        if (sign > 0) {
            arrivals.addLast(rank);
            leaders.enter(rank);
        } else if (overtaken == null && !arrivals.isEmpty() && arrivals.first() == rank) {
            removeOldest();
        } else {
            removeOutOfTurn(rank);
        }
    }

    private long removeOldest() {
        long rank = arrivals.removeFirst();
        leaders.leave(rank);
        return rank;
    }

    private void removeOutOfTurn(long rank) {
        Extreme rest = overtaken == null ? new Extreme(largest) : overtaken;
        boolean found = rest.remove(valueOf(rank));
        while (!found && !arrivals.isEmpty()) {
            long oldest = removeOldest();
            found = oldest == rank;
            if (!found) {
                rest.add(valueOf(oldest));
            }
        }
        overtaken = rest.isEmpty() ? null : rest;
    }

    @Override
    public boolean hasValue(Frame frame) {
        return !leaders.isEmpty() || overtaken != null;
    }

    @Override
    public long longValue(Frame frame) {
        long rank = bestRank(frame);
        return largest ? rank : ~rank;
    }

    private long bestRank(Frame frame) {
        long rank = leaders.isEmpty() ? Long.MIN_VALUE : leaders.first();
        Object other = overtaken == null ? null : overtaken.value(frame);
        return other == null ? rank : Math.max(rank, largest ? sortable(other) : ~sortable(other));
    }

    private Number valueOf(long rank) {
        return boxed(largest ? rank : ~rank);
    }

    @Override
    public void save(StateWriter out) {
        Extreme all = overtaken == null ? new Extreme(largest) : overtaken.copy();
        for (int i = 0; i < arrivals.size(); i++) {
            all.add(valueOf(arrivals.get(i)));
        }
        all.save(out);
    }

    @Override
    public void restore(StateReader in) {
        Extreme all = new Extreme(largest);
        all.restore(in);
        overtaken = all.isEmpty() ? null : all;
    }
}
