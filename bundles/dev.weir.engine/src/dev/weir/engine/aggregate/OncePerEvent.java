package dev.weir.engine.aggregate;

import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Lets another aggregate see each event of one stream of a join once, from its first result until its last has left.
 * The missing side of an outer join counts for nothing.
 */
final class OncePerEvent extends Aggregator {
    private final Aggregator inner;
    private final int slot;
    private final Map<Object, Integer> results = new IdentityHashMap<>(4);

    OncePerEvent(Aggregator inner, int slot) {
        this.inner = inner;
        this.slot = slot;
    }

    @Override
    public void change(@Nullable Object value, int sign, Frame frame) {
        Object event = frame.slots[slot];
        if (event == null) {
            return;
        }
        int before = results.getOrDefault(event, 0);
        int after = Math.max(0, before + sign);
        if (after == 0) {
            results.remove(event);
        } else {
            results.put(event, after);
        }
        if (before + after == 1) {
            Object result = frame.element;
            frame.element = event;
            inner.change(value, sign, frame);
            frame.element = result;
        }
    }

    @Override
    public @Nullable Object value(Frame frame) {
        return inner.value(frame);
    }

    @Override
    public void save(StateWriter out) {
        out.writeKeyed(results, out::writeInt);
        inner.save(out);
    }

    @Override
    public void restore(StateReader in) {
        in.readKeyed(event -> results.put(event, in.readInt()));
        inner.restore(in);
    }
}
