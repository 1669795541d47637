package dev.weir.engine.aggregate;

import dev.weir.api.Scalar;
import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.eval.Values;
import dev.weir.engine.rows.Numbers;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** The sum or average of decimals or big integers. */
final class DecimalSum extends Aggregator {
    private final Scalar type;
    private final boolean average;
    private BigDecimal sum = BigDecimal.ZERO;
    private long count;

    DecimalSum(Scalar type, boolean average) {
        this.type = type;
        this.average = average;
    }

    @Override
    public void change(@Nullable Object value, int sign, Frame frame) {
        if (value != null) {
            BigDecimal term = Numbers.decimal((Number) value);
            count = Math.max(0, count + sign);
            sum = count == 0 ? BigDecimal.ZERO : sum.add(sign > 0 ? term : term.negate());
        }
    }

    @Override
    public @Nullable Object value(Frame frame) {
        if (count == 0) {
            return null;
        }
        return average ? Values.divide(sum, BigDecimal.valueOf(count)) : Numbers.convert(sum, type);
    }

    @Override
    public void save(StateWriter out) {
        out.writeLong(count);
        out.write(sum);
    }

    @Override
    public void restore(StateReader in) {
        count = in.readLong();
        sum = (BigDecimal) in.readNonNull();
    }
}
