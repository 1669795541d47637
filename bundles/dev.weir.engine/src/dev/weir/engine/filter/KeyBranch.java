package dev.weir.engine.filter;

import dev.weir.api.Scalar;
import dev.weir.engine.rows.BaseRow;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the child node for an event's key in a hash table. A text or whole-number column is read without boxing. */
abstract class KeyBranch extends Branch {
    private final Dimension dimension;
    private final FilterNode parent;
    private int children;

    KeyBranch(Dimension dimension, FilterNode parent) {
        this.dimension = dimension;
        this.parent = parent;
    }

    static KeyBranch of(Dimension dimension, FilterNode parent) {
        if (dimension instanceof Dimension.OfProperty property && property.plainColumn() >= 0) {
            if (property.path().type() == Scalar.STRING) {
                return new ByText(dimension, parent, property.plainColumn());
            }
            if (((Scalar) property.path().type()).isWhole()) {
                return new ByWholeNumber(dimension, parent, property.plainColumn());
            }
        }
        return new ByObject(dimension, parent);
    }

    abstract @Nullable FilterNode childFor(BaseRow event);

    @Override
    final void collect(BaseRow event, Matches matches) {
        FilterNode child = childFor(event);
        if (child != null) {
            child.collect(event, matches);
        }
    }

    abstract @Nullable FilterNode get(Object key);

    abstract void put(Object key, FilterNode child);

    abstract void remove(Object key);

    @Override
    final Dimension identity() {
        return dimension;
    }

    final FilterNode child(Object key) {
        FilterNode child = get(key);
        if (child == null) {
            child = new FilterNode(() -> {
                remove(key);
                if (--children == 0) {
                    parent.remove(this);
                }
            });
            put(key, child);
            children++;
        }
        return child;
    }

    private static class ByObject extends KeyBranch {
        final Map<Object, FilterNode> nodes = new HashMap<>(4, 0.5f);

        ByObject(Dimension dimension, FilterNode parent) {
            super(dimension, parent);
        }

        @Override
        @Nullable
        FilterNode childFor(BaseRow event) {
            return nodes.get(identity().keyOf(event));
        }

        @Override
        final @Nullable FilterNode get(Object key) {
            return nodes.get(key);
        }

        @Override
        void put(Object key, FilterNode child) {
            nodes.put(key, child);
        }

        @Override
        final void remove(Object key) {
            nodes.remove(key);
        }
    }

    private static final class ByText extends ByObject {
        private final int column;
        private final HashSieve sieve = new HashSieve(nodes.keySet());

        ByText(Dimension dimension, FilterNode parent, int column) {
            super(dimension, parent);
            this.column = column;
        }

        @Override
        @Nullable
        FilterNode childFor(BaseRow event) {
            String key = event.getString(column);
            return key != null && sieve.mayHold(key) ? nodes.get(key) : null;
        }

        /** Interned, so that a literal or a decoder's canonical string is recognised without comparing characters. */
        @Override
        void put(Object key, FilterNode child) {
            super.put(((String) key).intern(), child);
            sieve.add(key);
        }
    }

    private static final class ByWholeNumber extends KeyBranch {
        private final int column;
        private final LongMap<FilterNode> nodes = new LongMap<>();

        ByWholeNumber(Dimension dimension, FilterNode parent, int column) {
            super(dimension, parent);
            this.column = column;
        }

        @Override
        @Nullable
        FilterNode childFor(BaseRow event) {
            FilterNode child = nodes.get(event.getLong(column));
            return child == null || event.isNull(column) ? null : child;
        }

        @Override
        @Nullable
        FilterNode get(Object key) {
            return nodes.get(((Number) key).longValue());
        }

        @Override
        void put(Object key, FilterNode child) {
            nodes.put(((Number) key).longValue(), child);
        }

        @Override
        void remove(Object key) {
            nodes.remove(((Number) key).longValue());
        }
    }
}
