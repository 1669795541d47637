package dev.weir.engine.aggregate;

import dev.weir.api.Scalar;
import dev.weir.engine.eval.Frame;

/** {@code min} or {@code max} of primitive numbers that leave in the order of their arrival. */
final class SlidingExtreme extends OfSortables implements InOrder {
    private final boolean largest;

    /** The better value has the higher rank. */
    private final Leaders leaders = new Leaders();

    SlidingExtreme(Scalar type, boolean largest) {
        super(type);
        this.largest = largest;
    }

    @Override
    public void changeLong(long value, int sign, Frame frame) {
        long rank = largest ? value : ~value;
        if (sign > 0) {
            leaders.enter(rank);
        } else {
            leaders.leave(rank);
        }
    }

    @Override
    public boolean hasValue(Frame frame) {
        return !leaders.isEmpty();
    }

    @Override
    public long longValue(Frame frame) {
        return largest ? leaders.first() : ~leaders.first();
    }

    @Override
    public int held() {
        return leaders.size();
    }
}
