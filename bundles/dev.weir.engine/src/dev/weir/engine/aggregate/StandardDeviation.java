package dev.weir.engine.aggregate;

import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import org.jspecify.annotations.Nullable;

/**
 * The sample standard deviation, from exact sums of the values and their squares. The subtraction that ruins the
 * textbook formula is done in twice a double's precision.
 */
final class StandardDeviation extends Aggregator {
    /** Below this share of its terms, their difference is rounding noise. */
    private static final double NOISE = 0x1p-100;

    private final ExactSum sum = new ExactSum();
    private final ExactSquares squares = new ExactSquares();
    private long count;

    @Override
    public void changeDouble(double value, int sign, Frame frame) {
        count += sign;
        if (count <= 0) {
            count = 0;
            sum.clear();
            squares.clear();
            return;
        }
        sum.change(value, sign);
        squares.changeSquare(value, sign);
    }

    @Override
    public void change(@Nullable Object value, int sign, Frame frame) {
        if (value != null) {
            changeDouble(((Number) value).doubleValue(), sign, frame);
        }
    }

    @Override
    public boolean hasValue(Frame frame) {
        return count > 1;
    }

    @Override
    public double doubleValue(Frame frame) {
        double n = count;
        double total = sum.dividedBy(1);
        double totalOfSquares = squares.dividedBy(1);
        double left = n * totalOfSquares;
        double right = total * total;
        double leftRest = Math.fma(n, totalOfSquares, -left) + n * squares.remainder();
        double rightRest = Math.fma(total, total, -right) + 2 * total * sum.remainder();
        double difference = (left - right) + (leftRest - rightRest);
        return difference <= left * NOISE ? 0 : Math.sqrt(difference / (n * (n - 1)));
    }

    @Override
    public @Nullable Object value(Frame frame) {
        return count > 1 ? doubleValue(frame) : null;
    }

    @Override
    public void save(StateWriter out) {
        out.writeLong(count);
        sum.save(out);
        squares.save(out);
    }

    @Override
    public void restore(StateReader in) {
        count = in.readLong();
        sum.restore(in);
        squares.restore(in);
    }
}
