package dev.weir.engine.filter;

import dev.weir.api.Scalar;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.Key;
import dev.weir.engine.rows.KeyTable;
import org.jspecify.annotations.Nullable;

/** A table of child nodes by an event's key. A text or whole-number column is read without boxing. */
final class KeyBranch extends KeyTable<FilterNode> implements Branch {
    private final Dimension dimension;
    private final FilterNode parent;
    // The column that holds the key. Both are negative if the dimension must work it out.
    private final int textColumn;
    private final int wholeColumn;

    /** For the events whose key has no child. Only a dimension that works its key out can have it. */
    private @Nullable FilterNode otherwise;

    KeyBranch(Dimension dimension, FilterNode parent) {
        this.dimension = dimension;
        this.parent = parent;
        Scalar type = dimension instanceof Dimension.OfProperty property
                ? (Scalar) property.path().type()
                : Scalar.OBJECT;
        textColumn = type == Scalar.STRING ? ((Dimension.OfProperty) dimension).plainColumn() : -1;
        wholeColumn = type.isWhole() ? ((Dimension.OfProperty) dimension).plainColumn() : -1;
    }

    @Nullable
    FilterNode childFor(BaseRow event) {
        if (textColumn >= 0) {
            String key = event.getString(textColumn);
            return key == null ? null : getText(key);
        }
        if (wholeColumn >= 0) {
            FilterNode child = getWhole(event.getLong(wholeColumn));
            return child == null || event.isNull(wholeColumn) ? null : child;
        }
        Object key = dimension.keyOf(event);
        FilterNode child = key == null ? null : get(key);
        return key == null || child != null ? child : otherwise;
    }

    @Override
    public void collect(BaseRow event, Matches matches) {
        FilterNode child = childFor(event);
        if (child != null) {
            child.collect(event, matches);
        }
    }

    @Override
    public Dimension identity() {
        return dimension;
    }

    FilterNode child(Object key) {
        FilterNode child = wholeColumn < 0 ? get(key) : getWhole(((Number) key).longValue());
        if (child == null) {
            // Interned, so that a literal or a decoder's canonical string is recognised without comparing characters.
            child = new FilterNode(textColumn >= 0 ? ((String) key).intern() : key, this);
            add(child);
        }
        return child;
    }

    FilterNode otherwise() {
        if (otherwise == null) {
            otherwise = new FilterNode(Key.NONE, this);
        }
        return otherwise;
    }

    void cutOff(FilterNode emptied) {
        if (emptied == otherwise) {
            otherwise = null;
        } else {
            remove(emptied);
        }
        if (isEmpty() && otherwise == null) {
            parent.remove(this);
        }
    }
}
