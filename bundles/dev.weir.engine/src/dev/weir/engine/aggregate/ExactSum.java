package dev.weir.engine.aggregate;

import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import org.jspecify.annotations.Nullable;

/**
 * A sum of doubles with no rounding until it is read. Two doubles hold it while it spans about 100 bits, as everyday
 * data does: an addition is then a dozen floating-point operations. What does not fit goes to an {@link Overflow}.
 */
sealed class ExactSum extends Aggregator permits FloatingSum, ExactSquares {
    /** Values this large are kept apart and scaled down, so that no partial sum can become infinite. */
    static final double HUGE = 0x1p900;

    private static final double SCALE = 0x1p-100;

    double high;
    double low;
    private @Nullable Overflow overflow;

    /** The rare part: values that are not finite, huge ones, and digits too far below the rest. */
    private static final class Overflow {
        long nans;
        long positiveInfinities;
        long negativeInfinities;
        final Expansion huge = new Expansion();
        final Expansion digits = new Expansion();

        boolean hasOnlyDigits() {
            return (nans | positiveInfinities | negativeInfinities) == 0 && huge.size() == 0;
        }
    }

    @Override
    public void change(@Nullable Object value, int sign, Frame frame) {
        if (value != null) {
            changeDouble(((Number) value).doubleValue(), sign, frame);
        }
    }

    @Override
    public void changeDouble(double value, int sign, Frame frame) {
        change(value, sign);
    }

    @Override
    public @Nullable Object value(Frame frame) {
        return dividedBy(1);
    }

    final void change(double value, int sign) {
        double term = sign > 0 ? value : -value;
        double sum = high + term;
        double error = Expansion.roundingError(high, term, sum);
        double lowSum = low + error;
        if (overflow == null && Math.abs(term) < HUGE && isExact(low, error, lowSum)) {
            high = sum;
            low = lowSum;
        } else {
            changeSlowly(value, sign);
        }
    }

    /** Taking the larger operand from a sum is exact, so both come back only if nothing was rounded away. */
    static boolean isExact(double a, double b, double sum) {
        return sum - a == b && sum - b == a;
    }

    /** Whether {@link #high} and {@link #low} are not all of it. */
    final boolean overflows() {
        return overflow != null;
    }

    private void changeSlowly(double value, int sign) {
        Overflow rest = overflow == null ? new Overflow() : overflow;
        rest.digits.add(low);
        rest.digits.add(high);
        if (Double.isNaN(value)) {
            rest.nans += sign;
        } else if (value == Double.POSITIVE_INFINITY) {
            rest.positiveInfinities += sign;
        } else if (value == Double.NEGATIVE_INFINITY) {
            rest.negativeInfinities += sign;
        } else if (Math.abs(value) >= HUGE) {
            rest.huge.add(value * SCALE * sign);
        } else {
            rest.digits.add(value * sign);
        }
        high = rest.digits.takeLargest();
        low = rest.digits.takeLargest();
        overflow = rest.hasOnlyDigits() && rest.digits.size() == 0 ? null : rest;
    }

    /** Adds digits that lie below all others, and leaves those as they are. */
    final void putLowest(double digits) {
        if (digits != 0) {
            overflow = overflow == null ? new Overflow() : overflow;
            overflow.digits.add(digits);
        }
    }

    /** Takes out the overflow if it is one double's worth of low digits; otherwise zero. */
    final double takeLowest() {
        Overflow rest = overflow;
        if (rest == null || !rest.hasOnlyDigits() || rest.digits.size() != 1) {
            return 0;
        }
        overflow = null;
        return rest.digits.value();
    }

    void clear() {
        high = 0;
        low = 0;
        overflow = null;
    }

    final double dividedBy(long divisor) {
        Overflow rest = overflow;
        if (rest == null) {
            return divisor == 1 ? high + low : (high + low) / divisor;
        }
        if (rest.nans > 0 || rest.positiveInfinities > 0 && rest.negativeInfinities > 0) {
            return Double.NaN;
        }
        if (rest.positiveInfinities > 0 || rest.negativeInfinities > 0) {
            return rest.positiveInfinities > 0 ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY;
        }
        return rest.huge.value() / divisor / SCALE + (high + (low + rest.digits.value())) / divisor;
    }

    /** What rounding takes from the sum when it is read, as nearly as one double can say. */
    double remainder() {
        return Expansion.roundingError(high, low, high + low);
    }

    @Override
    public void save(StateWriter out) {
        out.writeDouble(high);
        out.writeDouble(low);
        out.writeBoolean(overflow != null);
        if (overflow != null) {
            out.writeLong(overflow.nans);
            out.writeLong(overflow.positiveInfinities);
            out.writeLong(overflow.negativeInfinities);
            overflow.huge.save(out);
            overflow.digits.save(out);
        }
    }

    @Override
    public void restore(StateReader in) {
        high = in.readDouble();
        low = in.readDouble();
        if (in.readBoolean()) {
            overflow = new Overflow();
            overflow.nans = in.readLong();
            overflow.positiveInfinities = in.readLong();
            overflow.negativeInfinities = in.readLong();
            overflow.huge.restore(in);
            overflow.digits.restore(in);
        }
    }
}
