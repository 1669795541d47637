package dev.weir.engine.aggregate;

import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.state.Stateful;
import org.jspecify.annotations.Nullable;

/**
 * A sum of doubles with no rounding until it is read. Two doubles hold it while it spans about 100 bits, as everyday
 * data does: an addition is then a dozen floating-point operations. What does not fit goes to an {@link Overflow}.
 */
final class ExactSum implements Stateful {
    /** Values this large are kept apart and scaled down, so that no partial sum can become infinite. */
    private static final double HUGE = 0x1p900;

    private static final double SCALE = 0x1p-100;

    private double high;
    private double low;
    private @Nullable Overflow overflow;

    /** The rare part: values that are not finite, huge ones, and digits too far below the rest. */
    private static final class Overflow {
        long nans;
        long positiveInfinities;
        long negativeInfinities;
        final Expansion huge = new Expansion();
        final Expansion digits = new Expansion();

        boolean isEmpty() {
            return (nans | positiveInfinities | negativeInfinities) == 0 && huge.isZero() && digits.isZero();
        }
    }

    void change(double value, int sign) {
        double term = sign > 0 ? value : -value;
        double sum = high + term;
        double error = Expansion.roundingError(high, term, sum);
        double lowSum = low + error;
        if (overflow == null && Math.abs(term) < HUGE && Expansion.roundingError(low, error, lowSum) == 0) {
            high = sum;
            low = lowSum;
        } else {
            changeSlowly(value, sign);
        }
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
        overflow = rest.isEmpty() ? null : rest;
    }

    void clear() {
        high = 0;
        low = 0;
        overflow = null;
    }

    double dividedBy(long divisor) {
        Overflow rest = overflow;
        if (rest == null) {
            return (high + low) / divisor;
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
