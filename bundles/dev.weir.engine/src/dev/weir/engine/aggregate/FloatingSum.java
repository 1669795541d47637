package dev.weir.engine.aggregate;

import dev.weir.api.Scalar;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.rows.Numbers;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import org.jspecify.annotations.Nullable;

/** The sum or average of floating-point numbers. It is exact, so a value that has left leaves no trace. */
final class FloatingSum extends ExactSum {
    private final Scalar type;
    private final boolean average;

    private long count;

    FloatingSum(Scalar type, boolean average) {
        this.type = type;
        this.average = average;
    }

    @Override
    public void changeDouble(double value, int sign, Frame frame) {
        count += sign;
        if (count > 0) {
            change(value, sign);
        } else {
            count = 0;
            clear();
        }
    }

    @Override
    public boolean hasValue(Frame frame) {
        return count > 0;
    }

    @Override
    public double doubleValue(Frame frame) {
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
