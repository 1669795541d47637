package dev.weir.engine.aggregate;

import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.plan.library.CountMinSketch;
import org.jspecify.annotations.Nullable;

/** A table's {@code countMinSketch} column. Its value is the sketch itself, which ignores rows that leave. */
final class Frequencies extends Aggregator {
    private final CountMinSketch sketch;

    Frequencies(CountMinSketch sketch) {
        this.sketch = sketch;
    }

    @Override
    public void change(@Nullable Object value, int sign, Frame frame) {
        if (value != null && sign > 0) {
            sketch.add((String) value);
        }
    }

    @Override
    public Object value(Frame frame) {
        return sketch;
    }

    @Override
    public void save(StateWriter out) {
        for (long counter : sketch.counters()) {
            out.writeLong(counter);
        }
        out.writeEach(sketch.top(), frequent -> {
            out.writeString(frequent.value());
            out.writeLong(frequent.frequency());
        });
    }

    @Override
    public void restore(StateReader in) {
        long[] counters = sketch.counters();
        for (int i = 0; i < counters.length; i++) {
            counters[i] = in.readLong();
        }
        in.readEach(() -> sketch.top().add(new CountMinSketch.Frequent(in.readString(), in.readLong())));
    }
}
