package dev.weir.engine.aggregate;

import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import org.jspecify.annotations.Nullable;

/** {@code firstever} and {@code lastever}. They pass over null. */
final class EndEver extends Aggregator {
    private final boolean first;

    private @Nullable Object kept;

    EndEver(boolean first) {
        this.first = first;
    }

    @Override
    public void change(@Nullable Object value, int sign, Frame frame) {
        if (sign > 0 && value != null && !(first && kept != null)) {
            kept = value;
        }
    }

    @Override
    public @Nullable Object value(Frame frame) {
        return kept;
    }

    @Override
    public void save(StateWriter out) {

        out.write(kept);
    }

    @Override
    public void restore(StateReader in) {

        kept = in.read();
    }
}
