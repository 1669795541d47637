package dev.weir.engine.aggregate;

import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code nth}: the value that entered n steps before the newest, as long as more than n rows are held. */
final class Nth extends Aggregator {
    private final int n;
    private final List<Object> latest = new ArrayList<>();
    private long held;

    Nth(int n) {
        this.n = n;
    }

    @Override
    public void change(@Nullable Object value, int sign, Frame frame) {
        if (value == null) {
            return;
        }
        held = Math.max(0, held + sign);
        if (sign > 0) {
            latest.add(value);
        }
        if (latest.size() > Math.min(held, n + 1L)) {
            latest.removeFirst();
        }
    }

    @Override
    public @Nullable Object value(Frame frame) {
        return latest.size() > n ? latest.getFirst() : null;
    }

    @Override
    public void save(StateWriter out) {
        out.writeLong(held);
        out.write(latest);
    }

    @Override
    public void restore(StateReader in) {
        held = in.readLong();
        latest.addAll(in.readList());
    }
}
