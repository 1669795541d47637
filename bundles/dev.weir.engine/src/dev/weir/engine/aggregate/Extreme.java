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
        if (value != null && sign > 0) {
            add(value);
        } else if (value != null) {
            remove(value);
        }
    }

    void add(Object value) {
        counts.merge(value, 1, Integer::sum);
    }

    /** False if it is not there. */
    boolean remove(Object value) {
        Integer count = counts.remove(value);
        if (count != null && count > 1) {
            counts.put(value, count - 1);
        }
        return count != null;
    }

    boolean isEmpty() {
        return counts.isEmpty();
    }

    Extreme copy() {
        Extreme copy = new Extreme(largest);
        copy.counts.putAll(counts);
        return copy;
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
