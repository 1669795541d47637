package dev.weir.engine.aggregate;

import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** {@code median} and {@code avedev}, which need every value. They are kept in one sorted array. */
final class Spread extends Aggregator {
    private final boolean median;
    private double[] sorted = new double[4];
    private int size;

    Spread(boolean median) {
        this.median = median;
    }

    @Override
    public void change(@Nullable Object value, int sign, Frame frame) {
        if (value instanceof Number number && !Double.isNaN(number.doubleValue())) {
            if (sign > 0) {
                add(number.doubleValue());
            } else {
                remove(number.doubleValue());
            }
        }
    }

    private void add(double value) {
        if (size == sorted.length) {
            sorted = Arrays.copyOf(sorted, size * 2);
        }
        int found = Arrays.binarySearch(sorted, 0, size, value);
        int at = found < 0 ? -found - 1 : found;
        System.arraycopy(sorted, at, sorted, at + 1, size++ - at);
        sorted[at] = value;
    }

    private void remove(double value) {
        int at = Arrays.binarySearch(sorted, 0, size, value);
        if (at >= 0) {
            System.arraycopy(sorted, at + 1, sorted, at, --size - at);
        }
    }

    @Override
    public boolean hasValue(Frame frame) {
        return size > 0;
    }

    @Override
    public @Nullable Object value(Frame frame) {
        if (size == 0) {
            return null;
        }
        if (median) {
            return size % 2 == 1 ? sorted[size / 2] : (sorted[size / 2 - 1] + sorted[size / 2]) / 2;
        }
        double mean = Arrays.stream(sorted, 0, size).sum() / size;
        return Arrays.stream(sorted, 0, size)
                        .map(value -> Math.abs(value - mean))
                        .sum()
                / size;
    }

    @Override
    public void save(StateWriter out) {
        out.writeInt(size);
        Arrays.stream(sorted, 0, size).forEach(out::writeDouble);
    }

    @Override
    public void restore(StateReader in) {
        in.readEach(() -> add(in.readDouble()));
    }
}
