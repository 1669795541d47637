package dev.weir.engine.aggregate;

import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.eval.Ordering;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import java.util.Arrays;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** {@code sorted}, {@code minby} and {@code maxby}. Its input is the sort keys followed by the value. */
final class InSortOrder extends Aggregator {
    private final boolean all;
    private final NavigableMap<@Nullable Object[], HeldValues> byKeys;

    InSortOrder(Ordering order, boolean all) {
        this.all = all;
        this.byKeys = new TreeMap<>(order);
    }

    @Override
    public void change(@Nullable Object value, int sign, Frame frame) {
        @Nullable Object[] input = (Object[]) Objects.requireNonNull(value);
        HeldValues ties = byKeys.computeIfAbsent(input, keys -> new HeldValues());
        ties.change(frame.element, input[input.length - 1], sign);
        if (ties.size() == 0) {
            byKeys.remove(input);
        }
    }

    @Override
    public @Nullable Object value(Frame frame) {
        if (byKeys.isEmpty()) {
            return null;
        }
        if (all) {
            return byKeys.values().stream()
                    .flatMap(ties -> Arrays.stream(ties.toArray()))
                    .toArray();
        }
        return byKeys.firstEntry().getValue().get(0, true).value;
    }

    @Override
    public void save(StateWriter out) {
        out.writeKeyed(byKeys, ties -> ties.save(out));
    }

    @Override
    public void restore(StateReader in) {
        in.readKeyed(keys ->
                byKeys.computeIfAbsent((Object[]) keys, key -> new HeldValues()).restore(in));
    }
}
