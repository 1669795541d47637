package dev.weir.engine.aggregate;

import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import org.jspecify.annotations.Nullable;

/** {@code leaving()}: whether any row has left yet. */
final class Leaving extends Aggregator {
    private boolean left;

    @Override
    public void change(@Nullable Object value, int sign, Frame frame) {
        left |= sign < 0;
    }

    @Override
    public Object value(Frame frame) {
        return left;
    }

    @Override
    public void save(StateWriter out) {
        out.writeBoolean(left);
    }

    @Override
    public void restore(StateReader in) {
        left = in.readBoolean();
    }
}
