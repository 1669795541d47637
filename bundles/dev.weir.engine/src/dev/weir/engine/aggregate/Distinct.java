package dev.weir.engine.aggregate;

import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.rows.Key;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lets another aggregate see each value once, however many rows have it. */
final class Distinct extends Aggregator {
    private final Aggregator inner;
    private final boolean takesNull;
    private final Map<Object, Integer> counts = new HashMap<>();

    Distinct(Aggregator inner, boolean takesNull) {
        this.inner = inner;
        this.takesNull = takesNull;
    }

    @Override
    public void change(@Nullable Object value, int sign, Frame frame) {
        if (value == null && !takesNull) {
            return;
        }
        Object key = Key.of(value);
        int before = counts.getOrDefault(key, 0);
        int after = Math.max(0, before + sign);
        if (after == 0) {
            counts.remove(key);
        } else {
            counts.put(key, after);
        }
        if (before + after == 1) {
            inner.change(value, sign, frame);
        }
    }

    @Override
    public @Nullable Object value(Frame frame) {
        return inner.value(frame);
    }

    @Override
    public void save(StateWriter out) {
        out.writeKeyed(counts, out::writeInt);
        inner.save(out);
    }

    @Override
    public void restore(StateReader in) {
        in.readKeyed(key -> counts.put(key, in.readInt()));
        inner.restore(in);
    }
}
