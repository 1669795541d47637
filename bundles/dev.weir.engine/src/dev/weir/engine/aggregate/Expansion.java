package dev.weir.engine.aggregate;

import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.state.Stateful;
import java.util.Arrays;

/** A number held exactly as a sum of doubles whose digits do not overlap, smallest first (Shewchuk's expansions). */
final class Expansion implements Stateful {
    private double[] parts = new double[4];
    private int size;

    /** What was lost when {@code a + b} was rounded to {@code sum} (Knuth's two-sum). */
    static double roundingError(double a, double b, double sum) {
        double fromB = sum - a;
        return (a - (sum - fromB)) + (b - fromB);
    }

    void add(double value) {
        double carry = value;
        int kept = 0;
        for (int i = 0; i < size; i++) {
            double sum = carry + parts[i];
            double error = roundingError(carry, parts[i], sum);
            if (error != 0) {
                parts[kept++] = error;
            }
            carry = sum;
        }
        size = kept;
        if (carry != 0) {
            append(carry);
        }
    }

    /** Removes and returns as many of the leading digits as one double holds. */
    double takeLargest() {
        double taken = 0;
        while (size > 0) {
            double sum = taken + parts[size - 1];
            double error = roundingError(taken, parts[size - 1], sum);
            taken = sum;
            if (error != 0) {
                parts[size - 1] = error;
                break;
            }
            size--;
        }
        return taken;
    }

    /** How many doubles it takes; none for zero. */
    int size() {
        return size;
    }

    double value() {
        double sum = 0;
        for (int i = 0; i < size; i++) {
            sum += parts[i];
        }
        return sum;
    }

    private void append(double part) {
        if (size == parts.length) {
            parts = Arrays.copyOf(parts, size * 2);
        }
        parts[size++] = part;
    }

    @Override
    public void save(StateWriter out) {
        out.writeInt(size);
        for (int i = 0; i < size; i++) {
            out.writeDouble(parts[i]);
        }
    }

    @Override
    public void restore(StateReader in) {
        in.readEach(() -> append(in.readDouble()));
    }
}
