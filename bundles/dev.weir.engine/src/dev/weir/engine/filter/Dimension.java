package dev.weir.engine.filter;

import dev.weir.api.Row;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.engine.rows.Numbers;
import dev.weir.engine.rows.RowFactory;
import dev.weir.plan.Access;
import org.jspecify.annotations.Nullable;

/** A function of an event by whose value an index branches. Equal dimensions share a branch. */
@FunctionalInterface
public interface Dimension {
    /** Null for an event that matches no key. */
    @Nullable
    Object keyOf(Row event);

    /** A supertype's dimension, for the events of a subtype. */
    record OfSupertype(Dimension inherited, RowFactory supertype) implements Dimension {
        @Override
        public @Nullable Object keyOf(Row event) {
            return inherited.keyOf(supertype.from(event));
        }
    }

    record OfProperty(Access.Path path) implements Dimension {
        @Override
        public @Nullable Object keyOf(Row event) {
            Object value = event;
            for (int i = 0; i < path.columns().size() && value != null; i++) {
                value = ((Row) value).get(path.columns().get(i));
            }
            boolean convert = value instanceof Number
                    && !((Scalar) path.type()).boxedClass().isInstance(value);
            return convert
                            && value instanceof Number number
                            && (Numbers.isFinite(number) || path.type() != Scalar.DECIMAL)
                    ? Numbers.convert(number, (Scalar) path.type())
                    : value;
        }

        /** The column, if the row's own getter gives the key; otherwise -1. */
        int plainColumn() {
            int column = path.columns().getFirst();
            Type stored = path.root().property(column).type();
            boolean widened = path.type() == Scalar.DOUBLE
                    || path.type() == Scalar.LONG && stored instanceof Scalar type && type.isWhole();
            return path.columns().size() == 1 && (stored == path.type() || widened) ? column : -1;
        }
    }
}
