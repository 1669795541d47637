package dev.weir.engine.aggregate;

import dev.weir.api.Scalar;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.eval.Totals;
import dev.weir.engine.rows.Numbers;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import org.jspecify.annotations.Nullable;

/** The sum or average of floating-point numbers. It is exact, so a value that has left leaves no trace. */
public final class FloatingSum extends ExactSum implements Tally {
    // The words after the count. A sum that overflows its two doubles is in the aggregator, and LOW is then NaN.
    private static final int HIGH = 1;
    private static final int LOW = 2;

    private final Scalar type;
    private final boolean average;

    private long count;

    FloatingSum(Scalar type, boolean average) {
        this.type = type;
        this.average = average;
    }

    @Override
    public void changeDouble(double value, int sign, Frame frame) {
        count(value, sign);
    }

    private void count(double value, int sign) {
        count += sign;
        if (count > 0) {
            change(value, sign);
        } else {
            count = 0;
            clear();
        }
    }

    /** As {@link #changeDouble}, for one that is kept in words. */
    public static void tally(Totals group, int index, int at, double value, int sign) {
        long[] words = group.words();
        long count = words[at] + sign;
        if ((sign > 0 || count > 0) && Math.abs(value) < HUGE && add(words, at, sign > 0 ? value : -value)) {
            words[at] = count;
        } else {
            loaded(group, index, at).changeAndStore(words, at, value, sign);
        }
    }

    /** False, and nothing changes, if two doubles cannot hold the result. */
    private static boolean add(long[] words, int at, double term) {
        double high = Double.longBitsToDouble(words[at + HIGH]);
        double sum = high + term;
        // Values of few digits never need the low word. Testing it first keeps the branch predictable for the rest.
        if (words[at + LOW] != 0 || !isExact(high, term, sum)) {
            double low = Double.longBitsToDouble(words[at + LOW]);
            double error = Expansion.roundingError(high, term, sum);
            if (!isExact(low, error, low + error)) {
                return false;
            }
            words[at + LOW] = Double.doubleToRawLongBits(low + error);
        }
        words[at + HIGH] = Double.doubleToRawLongBits(sum);
        return true;
    }

    private void changeAndStore(long[] words, int at, double value, int sign) {
        count(value, sign);
        store(words, at);
    }

    public static double sum(Totals group, int index, int at) {
        double sum = sumOf(group.words(), at);
        return Double.isNaN(sum) ? loaded(group, index, at).result() : sum;
    }

    /** Of doubles. */
    public static double average(Totals group, int index, int at) {
        double sum = sumOf(group.words(), at);
        return Double.isNaN(sum) ? loaded(group, index, at).result() : sum / group.words()[at];
    }

    public static double averageOfFloats(Totals group, int index, int at) {
        double sum = sumOf(group.words(), at);
        return Double.isNaN(sum) ? loaded(group, index, at).result() : (double) (float) sum / group.words()[at];
    }

    private static double sumOf(long[] words, int at) {
        return Double.longBitsToDouble(words[at + HIGH]) + Double.longBitsToDouble(words[at + LOW]);
    }

    private static FloatingSum loaded(Totals group, int index, int at) {
        var aggregator = (FloatingSum) group.aggregator(index);
        aggregator.load(group.words(), at);
        return aggregator;
    }

    @Override
    public boolean hasValue(Frame frame) {
        return count > 0;
    }

    @Override
    public double doubleValue(Frame frame) {
        return result();
    }

    private double result() {
        if (type == Scalar.FLOAT && average) {
            // The sum of floats is a float, and their average is that sum over their count.
            return (double) (float) dividedBy(1) / count;
        }
        return dividedBy(average ? count : 1);
    }

    @Override
    public @Nullable Object value(Frame frame) {
        return count == 0 ? null : Numbers.convert(doubleValue(frame), average ? Scalar.DOUBLE : type);
    }

    @Override
    public int wordCount() {
        return 3;
    }

    @Override
    public void store(long[] words, int at) {
        words[at] = count;
        words[at + HIGH] = Double.doubleToRawLongBits(high);
        words[at + LOW] = Double.doubleToRawLongBits(overflows() ? Double.NaN : low);
    }

    @Override
    public void load(long[] words, int at) {
        count = words[at];
        if (!overflows()) {
            high = Double.longBitsToDouble(words[at + HIGH]);
            low = Double.longBitsToDouble(words[at + LOW]);
        }
    }

    @Override
    public void reset() {
        count = 0;
        clear();
    }

    @Override
    public void save(StateWriter out) {
        out.writeLong(count);
        super.save(out);
    }

    @Override
    public void restore(StateReader in) {
        count = in.readLong();
        super.restore(in);
    }
}
