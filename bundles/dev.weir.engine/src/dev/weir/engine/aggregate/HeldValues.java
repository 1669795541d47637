package dev.weir.engine.aggregate;

import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.state.Stateful;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** Values in arrival order, each known by the row or join result that brought it. Quickest when the oldest leaves. */
final class HeldValues implements Stateful {
    record Held(Object element, @Nullable Object value) {}

    final Deque<Held> items = new ArrayDeque<>(2);

    void change(Object element, @Nullable Object value, int sign) {
        if (sign > 0) {
            items.add(new Held(element, value));
            return;
        }
        for (Iterator<Held> each = items.iterator(); each.hasNext(); ) {
            if (each.next().element().equals(element)) {
                each.remove();
                return;
            }
        }
    }

    @Override
    public void save(StateWriter out) {
        out.writeEach(items, held -> {
            out.write(held.element());
            out.write(held.value());
        });
    }

    @Override
    public void restore(StateReader in) {
        in.readEach(() -> items.add(new Held(in.readNonNull(), in.read())));
    }
}
