package dev.weir.engine.aggregate;

import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.eval.Values;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** {@code min} or {@code max} over values that may leave in any order. A change takes logarithmic time. */
final class Extreme extends Aggregator {
    private final boolean largest;
    private final NavigableMap<Object, Integer> counts = new TreeMap<>(Values::compare);

    Extreme(boolean largest) {
        this.largest = largest;
    }

    @Override
    public void change(@Nullable Object value, int sign, Frame frame) {
        if (value != null) {
            counts.compute(value, (key, count) -> {
                int next = (count == null ? 0 : count) + sign;
                return next > 0 ? next : null;
            });
        }
    }

    @Override
    public @Nullable Object value(Frame frame) {
        if (counts.isEmpty()) {
            return null;
        }
        return largest ? counts.lastKey() : counts.firstKey();
    }

    @Override
    public void save(StateWriter out) {
        out.writeKeyed(counts, out::writeInt);
    }

    @Override
    public void restore(StateReader in) {
        in.readKeyed(value -> counts.put(value, in.readInt()));
    }
}
