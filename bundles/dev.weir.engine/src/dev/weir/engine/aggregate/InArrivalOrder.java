package dev.weir.engine.aggregate;

import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.plan.AggregateCall;
import org.jspecify.annotations.Nullable;

/** {@code first}, {@code last} and {@code window}. */
final class InArrivalOrder extends Aggregator {
    private final AggregateCall.Kind kind;
    private final Evaluator distance;
    private final HeldValues held = new HeldValues();

    InArrivalOrder(AggregateCall.Kind kind, Evaluator distance) {
        this.kind = kind;
        this.distance = distance;
    }

    @Override
    public void change(@Nullable Object value, int sign, Frame frame) {
        held.change(frame.element, value, sign);
    }

    @Override
    public @Nullable Object value(Frame frame) {
        if (held.size() == 0) {
            return null;
        }
        if (kind == AggregateCall.Kind.WINDOW) {
            return held.toArray();
        }
        return distance.get(frame) instanceof Integer steps && steps >= 0 && steps < held.size()
                ? held.get(steps, kind == AggregateCall.Kind.FIRST)
                : null;
    }

    @Override
    public void save(StateWriter out) {
        held.save(out);
    }

    @Override
    public void restore(StateReader in) {
        held.restore(in);
    }
}
