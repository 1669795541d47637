package dev.weir.engine.eval;

import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.state.Stateful;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One aggregate of one group. The {@code sign} of a change is 1 for a value that enters and -1 for one that leaves. */
public abstract class Aggregator implements Stateful {
    protected Aggregator() {}

    public static void saveAll(Aggregator[] aggregates, StateWriter out) {
        for (Aggregator aggregate : aggregates) {
            aggregate.save(out);
        }
    }

    public static void restoreAll(Aggregator[] aggregates, StateReader in) {
        for (Aggregator aggregate : aggregates) {
            aggregate.restore(in);
        }
    }

    public abstract void change(@Nullable Object value, int sign, Frame frame);

    public abstract @Nullable Object value(Frame frame);

    // The numeric aggregates override the rest, so that generated code boxes nothing.

    public void changeLong(long value, int sign, Frame frame) {
        change(value, sign, frame);
    }

    public void changeDouble(double value, int sign, Frame frame) {
        change(value, sign, frame);
    }

    public boolean hasValue(Frame frame) {
        return value(frame) != null;
    }

    public long longValue(Frame frame) {
        return ((Number) Objects.requireNonNull(value(frame))).longValue();
    }

    public double doubleValue(Frame frame) {
        return ((Number) Objects.requireNonNull(value(frame))).doubleValue();
    }
}
