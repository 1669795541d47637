package dev.weir.engine.aggregate;

import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;

/** A sum of squares. Each has twice a double's digits, so it takes a third double to stay out of the slow overflow. */
final class ExactSquares extends ExactSum {
    /** While each double is at most this share of the one above, reading the upper two gives the sum. */
    private static final double APART = 0x1p-40;

    /** Zero while the sum overflows. */
    private double lowest;

    void changeSquare(double value, int sign) {
        double square = value * value;
        double rest = Math.fma(value, value, -square);
        if (overflows() || !(square < HUGE) || !add(sign * square, sign * rest)) {
            putLowest(lowest);
            change(square, sign);
            if (Double.isFinite(square)) {
                change(rest, sign);
            }
            lowest = takeLowest();
        }
    }

    /** False, and nothing changes, if three doubles that lie well apart cannot hold the result. */
    private boolean add(double upper, double lower) {
        double newHigh = high + upper;
        double carried = Expansion.roundingError(high, upper, newHigh);
        double between = low + carried;
        double newLow = between + lower;
        double first = Expansion.roundingError(low, carried, between);
        double second = Expansion.roundingError(between, lower, newLow);
        double newLowest = lowest + (first + second);
        boolean fits = isExact(first, second, first + second)
                && isExact(lowest, first + second, newLowest)
                && Math.abs(newLow) <= APART * newHigh
                && Math.abs(newLowest) <= APART * APART * newHigh;
        if (fits) {
            high = newHigh;
            low = newLow;
            lowest = newLowest;
        }
        return fits;
    }

    @Override
    double remainder() {
        return super.remainder() + lowest;
    }

    @Override
    void clear() {
        super.clear();
        lowest = 0;
    }

    @Override
    public void save(StateWriter out) {
        putLowest(lowest);
        super.save(out);
        lowest = takeLowest();
    }

    @Override
    public void restore(StateReader in) {
        super.restore(in);
        lowest = takeLowest();
    }
}
