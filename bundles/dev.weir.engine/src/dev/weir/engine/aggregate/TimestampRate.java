package dev.weir.engine.aggregate;

import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code rate(timestamp[, quantity])}: the amount held, per second between the last row to leave and the newest. */
final class TimestampRate extends Aggregator {
    private final ExactSum amount = new ExactSum();
    private long newestMs;
    private long leftMs;
    private boolean warm;

    @Override
    public void change(@Nullable Object value, int sign, Frame frame) {
        @Nullable Object[] input = (Object[]) Objects.requireNonNull(value);
        if (input[0] instanceof Long timestampMs) {
            amount.change(input.length == 1 ? 1 : input[1] instanceof Double quantity ? quantity : 0, sign);
            if (sign > 0) {
                newestMs = timestampMs;
            } else {
                leftMs = timestampMs;
                warm = true;
            }
        }
    }

    @Override
    public @Nullable Object value(Frame frame) {
        return warm ? amount.dividedBy(1) * 1000 / (newestMs - leftMs) : null;
    }

    @Override
    public void save(StateWriter out) {
        amount.save(out);
        out.writeLong(newestMs);
        out.writeLong(leftMs);
        out.writeBoolean(warm);
    }

    @Override
    public void restore(StateReader in) {
        amount.restore(in);
        newestMs = in.readLong();
        leftMs = in.readLong();
        warm = in.readBoolean();
    }
}
