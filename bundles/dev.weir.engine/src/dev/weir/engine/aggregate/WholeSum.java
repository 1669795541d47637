package dev.weir.engine.aggregate;

import dev.weir.api.Scalar;
import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.rows.Numbers;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import org.jspecify.annotations.Nullable;

/** The sum or average of whole numbers. A sum wraps around as its type does; the 128 bits keep an average right. */
final class WholeSum extends Aggregator {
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
        long next = sign > 0 ? sum + value : sum - value;
        if (((sum ^ next) & (sign > 0 ? value ^ next : sum ^ value)) < 0) {
            wraps += next < 0 ? 1 : -1;
        }
        sum = next;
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
        return (wraps * 0x1p64 + sum) / count;
    }

    @Override
    public @Nullable Object value(Frame frame) {
        if (count == 0) {
            return null;
        }
        return average ? Double.valueOf(doubleValue(frame)) : Numbers.convert(sum, type);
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
