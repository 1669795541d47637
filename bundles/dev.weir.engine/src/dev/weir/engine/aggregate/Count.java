package dev.weir.engine.aggregate;

import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import org.jspecify.annotations.Nullable;

/** {@code count} and {@code countever}. */
public final class Count extends Aggregator implements Tally {
    private final boolean ever;
    private long count;

    Count(boolean ever) {
        this.ever = ever;
    }

    /** As {@link #changeLong} of {@code count}, for one that is kept in words. */
    public static void tally(long[] words, int at, int sign) {
        if (sign > 0 || words[at] > 0) {
            words[at] += sign;
        }
    }

    @Override
    public void changeLong(long value, int sign, Frame frame) {
        if (sign > 0 || !ever && count > 0) {
            count += sign;
        }
    }

    @Override
    public void change(@Nullable Object value, int sign, Frame frame) {
        changeLong(0, sign, frame);
    }

    @Override
    public boolean hasValue(Frame frame) {
        return true;
    }

    @Override
    public long longValue(Frame frame) {
        return count;
    }

    @Override
    public Object value(Frame frame) {
        return count;
    }

    @Override
    public int wordCount() {
        return 1;
    }

    @Override
    public void store(long[] words, int at) {
        words[at] = count;
    }

    @Override
    public void load(long[] words, int at) {
        count = words[at];
    }

    @Override
    public void reset() {
        count = 0;
    }

    @Override
    public void save(StateWriter out) {
        out.writeLong(count);
    }

    @Override
    public void restore(StateReader in) {
        count = in.readLong();
    }
}
