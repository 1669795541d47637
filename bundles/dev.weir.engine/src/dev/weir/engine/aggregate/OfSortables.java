package dev.weir.engine.aggregate;

import dev.weir.api.Scalar;
import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.rows.Numbers;
import org.jspecify.annotations.Nullable;

/**
 * An aggregator that only picks among primitive numbers. A subclass sees each as a {@code long}: a whole number as it
 * is, and a floating one made {@link Numbers#sortable}.
 */
abstract class OfSortables extends Aggregator {
    private final Scalar type;

    OfSortables(Scalar type) {
        this.type = type;
    }

    @Override
    public abstract void changeLong(long value, int sign, Frame frame);

    @Override
    public abstract boolean hasValue(Frame frame);

    @Override
    public abstract long longValue(Frame frame);

    @Override
    public final void changeDouble(double value, int sign, Frame frame) {
        changeLong(Numbers.sortable(value), sign, frame);
    }

    @Override
    public final void change(@Nullable Object value, int sign, Frame frame) {
        if (value != null) {
            changeLong(sortable(value), sign, frame);
        }
    }

    @Override
    public final double doubleValue(Frame frame) {
        return Numbers.fromSortable(longValue(frame));
    }

    @Override
    public final @Nullable Object value(Frame frame) {
        return hasValue(frame) ? boxed(longValue(frame)) : null;
    }

    final long sortable(Object number) {
        return Numbers.sortable((Number) number, type);
    }

    final Number boxed(long sortable) {
        return Numbers.fromSortable(sortable, type);
    }
}
