package dev.weir.engine.aggregate;

import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** {@code rate(period)}: events a second over the period up to the newest; null until a whole period has passed. */
final class ArrivalRate extends Aggregator {
    private final long periodMs;
    private final Deque<Long> arrivalsMs = new ArrayDeque<>();
    private boolean warm;

    ArrivalRate(long periodMs) {
        this.periodMs = periodMs;
    }

    @Override
    public void change(@Nullable Object value, int sign, Frame frame) {
        if (sign > 0) {
            long nowMs = frame.environment.nowMs();
            while (!arrivalsMs.isEmpty() && nowMs - arrivalsMs.getFirst() >= periodMs) {
                arrivalsMs.removeFirst();
                warm = true;
            }
            arrivalsMs.add(nowMs);
        }
    }

    @Override
    public @Nullable Object value(Frame frame) {
        return warm ? arrivalsMs.size() * 1000.0 / periodMs : null;
    }

    @Override
    public void save(StateWriter out) {
        out.writeBoolean(warm);
        out.writeEach(arrivalsMs, out::writeLong);
    }

    @Override
    public void restore(StateReader in) {
        warm = in.readBoolean();
        in.readEach(() -> arrivalsMs.add(in.readLong()));
    }
}
