package dev.weir.engine.filter;

import dev.weir.api.Scalar;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.Key;
import dev.weir.engine.rows.KeyTable;
import org.jspecify.annotations.Nullable;

/** Finds the child node for an event's key in a hash table. A text or whole-number column is read without boxing. */
final class KeyBranch extends Branch {
    private final Dimension dimension;
    private final FilterNode parent;
    private final KeyTable<FilterNode> children = new KeyTable<>();
    /** The column that holds the key; negative if the dimension must work it out. */
    private final int column;

    private final boolean text;

    /** For the events whose key has no child. Only a dimension that works its key out can have it. */
    private @Nullable FilterNode otherwise;

    KeyBranch(Dimension dimension, FilterNode parent) {
        this.dimension = dimension;
        this.parent = parent;
        Scalar type = dimension instanceof Dimension.OfProperty property
                ? (Scalar) property.path().type()
                : Scalar.OBJECT;
        text = type == Scalar.STRING;
        column = text || type.isWhole() ? ((Dimension.OfProperty) dimension).plainColumn() : -1;
    }

    @Nullable
    FilterNode childFor(BaseRow event) {
        if (column < 0) {
            Object key = dimension.keyOf(event);
            FilterNode child = key == null ? null : children.get(key);
            return key == null || child != null ? child : otherwise;
        }
        if (text) {
            String key = event.getString(column);
            return key == null ? null : children.getText(key);
        }
        FilterNode child = children.getWhole(event.getLong(column));
        return child == null || event.isNull(column) ? null : child;
    }

    @Override
    void collect(BaseRow event, Matches matches) {
        FilterNode child = childFor(event);
        if (child != null) {
            child.collect(event, matches);
        }
    }

    @Override
    Dimension identity() {
        return dimension;
    }

    FilterNode child(Object key) {
        FilterNode child = column < 0 || text ? children.get(key) : children.getWhole(((Number) key).longValue());
        if (child == null) {
            // Interned, so that a literal or a decoder's canonical string is recognised without comparing characters.
            child = new FilterNode(text && column >= 0 ? ((String) key).intern() : key, this);
            children.add(child);
        }
        return child;
    }

    FilterNode otherwise() {
        if (otherwise == null) {
            otherwise = new FilterNode(Key.NONE, this);
        }
        return otherwise;
    }

    void remove(FilterNode emptied) {
        if (emptied == otherwise) {
            otherwise = null;
        } else {
            children.remove(emptied);
        }
        if (children.isEmpty() && otherwise == null) {
            parent.remove(this);
        }
    }
}
