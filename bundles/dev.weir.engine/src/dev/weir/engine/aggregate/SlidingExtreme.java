package dev.weir.engine.aggregate;

import dev.weir.api.Scalar;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.rows.LongDeque;
import dev.weir.engine.rows.Numbers;
import org.jspecify.annotations.Nullable;

/**
 * {@code min} or {@code max} of primitive numbers that leave in the order of their arrival. It holds only those that no
 * later one beats, which are usually few. A change takes constant time on average.
 */
final class SlidingExtreme extends InOrder {
    private final Scalar type;
    private final boolean largest;

    /** Ranks, best first. The better value has the higher rank. */
    private final LongDeque leaders = new LongDeque();

    SlidingExtreme(Scalar type, boolean largest) {
        this.type = type;
        this.largest = largest;
    }

    @Override
    public void changeDouble(double value, int sign, Frame frame) {
        changeLong(Numbers.sortable(value), sign, frame);
    }

    @Override
    public void changeLong(long value, int sign, Frame frame) {
        long rank = largest ? value : ~value;
        if (sign > 0) {
            while (!leaders.isEmpty() && leaders.last() < rank) {
                leaders.removeLast();
            }
            leaders.addLast(rank);
        } else if (!leaders.isEmpty() && leaders.first() == rank) {
            leaders.removeFirst();
        }
    }

    @Override
    public void change(@Nullable Object value, int sign, Frame frame) {
        if (value instanceof Number number) {
            changeLong(Numbers.sortable(number, type), sign, frame);
        }
    }

    @Override
    public boolean hasValue(Frame frame) {
        return !leaders.isEmpty();
    }

    @Override
    public long longValue(Frame frame) {
        return largest ? leaders.first() : ~leaders.first();
    }

    @Override
    public double doubleValue(Frame frame) {
        return Numbers.fromSortable(longValue(frame));
    }

    @Override
    public @Nullable Object value(Frame frame) {
        return leaders.isEmpty() ? null : Numbers.fromSortable(longValue(frame), type);
    }

    @Override
    int held() {
        return leaders.size();
    }
}
