package dev.weir.engine.aggregate;

import dev.weir.api.Scalar;
import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.eval.Totals;
import dev.weir.engine.rows.Numbers;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import org.jspecify.annotations.Nullable;

/** The sum or average of whole numbers. A sum wraps around as its type does; the 128 bits keep an average right. */
public final class WholeSum extends Aggregator implements Tally {
    // The words after the count.
    private static final int SUM = 1;
    private static final int WRAPS = 2;

    private final Scalar type;
    private final boolean average;
    private long count;
    /** The total is {@code wraps * 2^64 + sum}. */
    private long sum;

    private long wraps;

    WholeSum(Scalar type, boolean average) {
        this.type = type;
        this.average = average;
    }

    @Override
    public void changeLong(long value, int sign, Frame frame) {
        count += sign;
        if (count <= 0) {
            count = 0;
            sum = 0;
            wraps = 0;
            return;
        }
        wraps += wrapsOf(sum, value, sign);
        sum += sign * value;
    }

    /** As {@link #changeLong}, for one that is kept in words. */
    public static void tally(Totals group, int index, int at, long value, int sign) {
        long[] words = group.words();
        words[at] += sign;
        if (sign < 0 && words[at] <= 0) {
            words[at] = 0;
            words[at + SUM] = 0;
            words[at + WRAPS] = 0;
            return;
        }
        int wrapped = wrapsOf(words[at + SUM], value, sign);
        if (wrapped != 0) {
            words[at + WRAPS] += wrapped;
        }
        words[at + SUM] += sign * value;
    }

    public static long sum(Totals group, int index, int at) {
        return group.words()[at + SUM];
    }

    public static double average(Totals group, int index, int at) {
        long[] words = group.words();
        return average(words[at + WRAPS], words[at + SUM], words[at]);
    }

    /** 1 or -1 if the change takes the sum past that end of a {@code long}'s range; otherwise 0. */
    private static int wrapsOf(long sum, long value, int sign) {
        long next = sum + sign * value;
        if (((sum ^ next) & (sign > 0 ? value ^ next : sum ^ value)) >= 0) {
            return 0;
        }
        return next < 0 ? 1 : -1;
    }

    private static double average(long wraps, long sum, long count) {
        return (wraps * 0x1p64 + sum) / count;
    }

    @Override
    public void change(@Nullable Object value, int sign, Frame frame) {
        if (value != null) {
            changeLong(((Number) value).longValue(), sign, frame);
        }
    }

    @Override
    public boolean hasValue(Frame frame) {
        return count > 0;
    }

    @Override
    public long longValue(Frame frame) {
        return sum;
    }

    @Override
    public double doubleValue(Frame frame) {
        return average(wraps, sum, count);
    }

    @Override
    public @Nullable Object value(Frame frame) {
        if (count == 0) {
            return null;
        }
        return average ? Double.valueOf(doubleValue(frame)) : Numbers.convert(sum, type);
    }

    @Override
    public int wordCount() {
        return 3;
    }

    @Override
    public void store(long[] words, int at) {
        words[at] = count;
        words[at + SUM] = sum;
        words[at + WRAPS] = wraps;
    }

    @Override
    public void load(long[] words, int at) {
        count = words[at];
        sum = words[at + SUM];
        wraps = words[at + WRAPS];
    }

    @Override
    public void reset() {
        count = 0;
        sum = 0;
        wraps = 0;
    }

    @Override
    public void save(StateWriter out) {
        out.writeLong(count);
        out.writeLong(sum);
        out.writeLong(wraps);
    }

    @Override
    public void restore(StateReader in) {
        count = in.readLong();
        sum = in.readLong();
        wraps = in.readLong();
    }
}
