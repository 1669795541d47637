package dev.weir.engine.aggregate;

import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.state.Stateful;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Values in arrival order, each known by the row or join result that brought it. Any of them leaves in constant time:
 * the first that leaves from far inside builds an index.
 */
final class HeldValues implements Stateful {
    private static final int SCAN_LIMIT = 16;

    static final class Held {
        final Object element;
        final @Nullable Object value;
        private Held older = this;
        private Held newer = this;

        Held(Object element, @Nullable Object value) {
            this.element = element;
            this.value = value;
        }
    }

    /** Closes the list to a ring: it comes before the oldest and after the newest. */
    private final Held end = new Held(this, null);

    private int size;
    private @Nullable Map<Object, Held> index;

    /** Whether an element has been held twice at once. The index could not say which is older. */
    private boolean hadDuplicates;

    int size() {
        return size;
    }

    void change(Object element, @Nullable Object value, int sign) {
        if (sign > 0) {
            add(new Held(element, value));
        } else if (take(element) instanceof Held held) {
            held.older.newer = held.newer;
            held.newer.older = held.older;
            size--;
        }
    }

    /** @param distance less than the size */
    Held get(int distance, boolean fromOldest) {
        Held held = end;
        for (int i = 0; i <= distance; i++) {
            held = fromOldest ? held.newer : held.older;
        }
        return held;
    }

    /** Oldest first. */
    @Nullable
    Object[] toArray() {
        @Nullable Object[] values = new Object[size];
        Held held = end.newer;
        for (int i = 0; i < size; i++, held = held.newer) {
            values[i] = held.value;
        }
        return values;
    }

    private void add(Held held) {
        held.older = end.older;
        held.newer = end;
        end.older.newer = held;
        end.older = held;
        size++;
        addToIndex(held);
    }

    private void addToIndex(Held held) {
        if (index != null && index.put(held.element, held) != null) {
            hadDuplicates = true;
            index = null;
        }
    }

    /** Finds the oldest value of this element, and takes it out of the index. */
    private @Nullable Held take(Object element) {
        Held held = end.newer;
        for (int seen = 0; index == null && held != end; seen++, held = held.newer) {
            if (held.element.equals(element)) {
                return held;
            }
            if (seen == SCAN_LIMIT && !hadDuplicates) {
                index = new HashMap<>();
                all().forEach(this::addToIndex);
            }
        }
        return index == null ? null : index.remove(element);
    }

    /** Oldest first. */
    List<Held> all() {
        List<Held> all = new ArrayList<>(size);
        for (Held held = end.newer; held != end; held = held.newer) {
            all.add(held);
        }
        return all;
    }

    @Override
    public void save(StateWriter out) {
        Held[] last = {end};
        out.writeInt(size);
        out.repeat(size, () -> {
            last[0] = last[0].newer;
            out.write(last[0].element);
            out.write(last[0].value);
        });
    }

    @Override
    public void restore(StateReader in) {
        in.readEach(() -> add(new Held(in.readNonNull(), in.read())));
    }
}
