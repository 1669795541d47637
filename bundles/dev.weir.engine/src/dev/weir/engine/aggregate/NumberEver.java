package dev.weir.engine.aggregate;

import dev.weir.api.Scalar;
import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.rows.Numbers;
import dev.weir.engine.rows.Storage;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.plan.AggregateCall;
import org.jspecify.annotations.Nullable;

/**
 * {@code minever}, {@code maxever}, {@code firstever} or {@code lastever} of primitive numbers, which it holds unboxed.
 */
final class NumberEver extends Aggregator {
    private final AggregateCall.Kind kind;
    private final Scalar type;
    private boolean hasValue;

    /** A whole number, or a floating one made {@link Numbers#sortable}. */
    private long kept;

    NumberEver(AggregateCall.Kind kind, Scalar type) {
        this.kind = kind;
        this.type = type;
    }

    static boolean serves(AggregateCall call) {
        return switch (call.kind()) {
            case MIN_EVER, MAX_EVER, FIRST_EVER, LAST_EVER ->
                !call.distinct()
                        && Storage.of(call.arguments().getFirst().type()).isNumber();
            default -> false;
        };
    }

    @Override
    public void changeDouble(double value, int sign, Frame frame) {
        changeLong(Numbers.sortable(value), sign, frame);
    }

    @Override
    public void changeLong(long value, int sign, Frame frame) {
        if (sign > 0 && (!hasValue || replaces(value))) {
            kept = value;
            hasValue = true;
        }
    }

    private boolean replaces(long value) {
        return kind == AggregateCall.Kind.LAST_EVER
                || kind == AggregateCall.Kind.MAX_EVER && value > kept
                || kind == AggregateCall.Kind.MIN_EVER && value < kept;
    }

    @Override
    public void change(@Nullable Object value, int sign, Frame frame) {
        if (value instanceof Number number) {
            changeLong(Numbers.sortable(number, type), sign, frame);
        }
    }

    @Override
    public boolean hasValue(Frame frame) {
        return hasValue;
    }

    @Override
    public long longValue(Frame frame) {
        return kept;
    }

    @Override
    public double doubleValue(Frame frame) {
        return Numbers.fromSortable(kept);
    }

    @Override
    public @Nullable Object value(Frame frame) {
        return boxed();
    }

    private @Nullable Number boxed() {
        return hasValue ? Numbers.fromSortable(kept, type) : null;
    }

    /** As {@link BestEver} and {@link EndEver} do. */
    @Override
    public void save(StateWriter out) {
        out.write(boxed());
    }

    @Override
    public void restore(StateReader in) {
        if (in.read() instanceof Number number) {
            kept = Numbers.sortable(number, type);
            hasValue = true;
        }
    }
}
