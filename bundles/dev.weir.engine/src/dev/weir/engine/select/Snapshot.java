package dev.weir.engine.select;

import dev.weir.engine.rows.Key;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.plan.Shape;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** {@code output snapshot}: the rows for all that is held. Without a window that is the total, or each group. */
final class Snapshot implements OutputPolicy {
    private final Selector selector;
    private final boolean showsLast;
    private final @Nullable Supplier<List<?>> contents;
    private final Map<Object, Object> representatives = new LinkedHashMap<>();

    /** @param showsLast whether the last event stands in for the window that a stream lacks */
    Snapshot(Selector selector, @Nullable Supplier<List<?>> contents, boolean showsLast) {
        this.showsLast = showsLast;
        this.selector = selector;
        this.contents = contents;
    }

    @Override
    public Results accept(Delta delta) {
        if (contents == null && selector.shape == Shape.GROUPS) {
            representatives.putAll(selector.groupsOf(delta));
        } else if (contents == null && showsLast && !delta.inserted().isEmpty()) {
            representatives.put(Key.NONE, delta.inserted().getLast());
        }
        selector.apply(delta);
        selector.endStep();
        return new Results();
    }

    @Override
    public Results flush() {
        if (selector.shape == Shape.TOTAL) {
            return selector.snapshot(List.of());
        }
        return selector.snapshot(contents == null ? List.copyOf(representatives.values()) : contents.get());
    }

    @Override
    public void save(StateWriter out) {
        out.writeKeyed(representatives, out::write);
    }

    @Override
    public void restore(StateReader in) {
        in.readKeyed(key -> representatives.put(key, in.readNonNull()));
    }
}
