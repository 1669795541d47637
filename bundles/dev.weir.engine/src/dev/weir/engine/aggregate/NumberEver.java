package dev.weir.engine.aggregate;

import dev.weir.api.Scalar;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.rows.Storage;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.plan.AggregateCall;

/**
 * {@code minever}, {@code maxever}, {@code firstever} or {@code lastever} of primitive numbers, which it holds unboxed.
 */
final class NumberEver extends OfSortables {
    private final AggregateCall.Kind kind;
    private boolean hasValue;
    private long kept;

    NumberEver(AggregateCall.Kind kind, Scalar type) {
        super(type);
        this.kind = kind;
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
    public boolean hasValue(Frame frame) {
        return hasValue;
    }

    @Override
    public long longValue(Frame frame) {
        return kept;
    }

    /** As {@link BestEver} and {@link EndEver} do. */
    @Override
    public void save(StateWriter out) {
        out.write(hasValue ? boxed(kept) : null);
    }

    @Override
    public void restore(StateReader in) {
        if (in.read() instanceof Number number) {
            kept = sortable(number);
            hasValue = true;
        }
    }
}
