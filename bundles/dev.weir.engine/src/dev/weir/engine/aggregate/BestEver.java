package dev.weir.engine.aggregate;

import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** {@code minever}, {@code maxever}, {@code minbyever} and {@code maxbyever}. The earlier of two equals wins. */
final class BestEver extends Aggregator {
    private final BiPredicate<Object, Object> beats;
    private final boolean keyed;
    private @Nullable Object best;

    /** @param keyed whether the input is sort keys followed by the value, rather than the value */
    BestEver(BiPredicate<Object, Object> beats, boolean keyed) {
        this.beats = beats;
        this.keyed = keyed;
    }

    @Override
    public void change(@Nullable Object value, int sign, Frame frame) {
        if (sign > 0 && value != null && (best == null || beats.test(value, best))) {
            best = value;
        }
    }

    @Override
    public @Nullable Object value(Frame frame) {
        return keyed && best instanceof Object[] input ? input[input.length - 1] : best;
    }

    @Override
    public void save(StateWriter out) {
        out.write(best);
    }

    @Override
    public void restore(StateReader in) {
        best = in.read();
    }
}
