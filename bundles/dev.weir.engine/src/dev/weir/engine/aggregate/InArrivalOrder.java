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
    /** Works a value out from the held event, which it finds in this slot. */
    record Anew(int slot, Evaluator value) {
        @Nullable
        Object of(Object event, Frame frame) {
            Object current = frame.slots[slot];
            frame.slots[slot] = event;
            try {
                return value.get(frame);
            } finally {
                frame.slots[slot] = current;
            }
        }
    }

    private final AggregateCall.Kind kind;
    private final @Nullable Anew anew;
    private final Evaluator distance;
    private final HeldValues held = new HeldValues();

    /** @param anew null if each value stays what it was when it came */
    InArrivalOrder(AggregateCall.Kind kind, Evaluator distance, @Nullable Anew anew) {
        this.anew = anew;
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
            return anew == null
                    ? held.toArray()
                    : held.all().stream().map(each -> valueOf(each, frame)).toArray();
        }
        return distance.get(frame) instanceof Integer steps && steps >= 0 && steps < held.size()
                ? valueOf(held.get(steps, kind == AggregateCall.Kind.FIRST), frame)
                : null;
    }

    private @Nullable Object valueOf(HeldValues.Held each, Frame frame) {
        return anew == null ? each.value : anew.of(each.element, frame);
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
