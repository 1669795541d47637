package dev.weir.engine.aggregate;

import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.rows.LongDeque;
import dev.weir.engine.rows.Numbers;
import dev.weir.engine.rows.Storage;
import dev.weir.plan.AggregateCall;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code first}, {@code last} and {@code window} of values that leave in the order of their arrival. */
abstract class QueuedValues extends Aggregator implements InOrder {
    private final AggregateCall.Kind kind;
    private final int distance;

    /** @param distance from the end that {@code first} or {@code last} reads */
    private QueuedValues(AggregateCall.Kind kind, int distance) {
        this.kind = kind;
        this.distance = distance;
    }

    static QueuedValues of(AggregateCall.Kind kind, int distance, Type values) {
        return Storage.of(values).isNumber()
                ? new OfNumbers(kind, distance, (Scalar) values)
                : new OfObjects(kind, distance);
    }

    /** @param position counted from the oldest */
    abstract @Nullable Object get(int position);

    /** That of the value which {@code first} or {@code last} gives; negative if there is none. */
    final int position() {
        if (distance < 0 || distance >= held()) {
            return -1;
        }
        return kind == AggregateCall.Kind.FIRST ? distance : held() - 1 - distance;
    }

    @Override
    public final @Nullable Object value(Frame frame) {
        if (kind != AggregateCall.Kind.WINDOW) {
            return position() < 0 ? null : get(position());
        }
        @Nullable Object[] values = new Object[held()];
        for (int position = 0; position < values.length; position++) {
            values[position] = get(position);
        }
        return values.length == 0 ? null : values;
    }

    /** Holds them unboxed. */
    private static final class OfNumbers extends QueuedValues {
        private final Scalar type;
        private final LongDeque words = new LongDeque();

        /** 1 for each value that is null, and 0 for each other. It takes room only once there has been a null. */
        private @Nullable LongDeque nulls;

        OfNumbers(AggregateCall.Kind kind, int distance, Scalar type) {
            super(kind, distance);
            this.type = type;
        }

        @Override
        public void changeDouble(double value, int sign, Frame frame) {
            change(Numbers.sortable(value), false, sign);
        }

        @Override
        public void changeLong(long value, int sign, Frame frame) {
            change(value, false, sign);
        }

        @Override
        public void change(@Nullable Object value, int sign, Frame frame) {
            if (value instanceof Number number) {
                change(Numbers.sortable(number, type), false, sign);
                return;
            }
            if (nulls == null) {
                nulls = new LongDeque();
                while (nulls.size() < words.size()) {
                    nulls.addLast(0);
                }
            }
            change(0, true, sign);
        }

        private void change(long word, boolean isNull, int sign) {
            change(words, word, sign);
            if (nulls != null) {
                change(nulls, isNull ? 1 : 0, sign);
            }
        }

        private static void change(LongDeque queue, long item, int sign) {
            if (sign > 0) {
                queue.addLast(item);
            } else if (!queue.isEmpty()) {
                queue.removeFirst();
            }
        }

        @Override
        public boolean hasValue(Frame frame) {
            return position() >= 0 && !isNull(position());
        }

        @Override
        public long longValue(Frame frame) {
            return words.get(position());
        }

        @Override
        public double doubleValue(Frame frame) {
            return Numbers.fromSortable(longValue(frame));
        }

        @Override
        @Nullable
        Object get(int position) {
            return isNull(position) ? null : Numbers.fromSortable(words.get(position), type);
        }

        private boolean isNull(int position) {
            return nulls != null && nulls.get(position) != 0;
        }

        @Override
        public int held() {
            return words.size();
        }
    }

    private static final class OfObjects extends QueuedValues {
        /** Those before {@link #oldest} have left, and are cut off once they are half of all. */
        private final List<@Nullable Object> values = new ArrayList<>();

        private int oldest;

        OfObjects(AggregateCall.Kind kind, int distance) {
            super(kind, distance);
        }

        @Override
        public void change(@Nullable Object value, int sign, Frame frame) {
            if (sign > 0) {
                values.add(value);
            } else if (held() > 0) {
                values.set(oldest++, null);
                if (oldest > held()) {
                    values.subList(0, oldest).clear();
                    oldest = 0;
                }
            }
        }

        @Override
        @Nullable
        Object get(int position) {
            return values.get(oldest + position);
        }

        @Override
        public int held() {
            return values.size() - oldest;
        }
    }
}
