package dev.weir.network.replay;

import dev.weir.api.Row;
import dev.weir.formats.write.JsonText;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What two rows must share to be the same alert: the statement, the stream, the time and the compared values. */
final class Alert {
    final Comparison.Tally statement;
    final boolean removal;
    final long timeMs;
    private final @Nullable Object[] values;
    private final int hash;

    Alert(Comparison.Tally statement, boolean removal, long timeMs, Row row, int[] columns) {
        this.statement = statement;
        this.removal = removal;
        this.timeMs = timeMs;
        values = new Object[columns.length];
        for (int i = 0; i < columns.length; i++) {
            values[i] = comparable(row.get(columns[i]));
        }
        hash = 31 * (31 * statement.hashCode() + Long.hashCode(timeMs)) + Arrays.hashCode(values);
    }

    /** The two sides may give a column different types of number, and load a project's classes twice. */
    private static @Nullable Object comparable(@Nullable Object value) {
        return switch (value) {
            case null -> null;
            case String text -> text;
            case Boolean truth -> truth;
            case Long whole -> whole;
            case BigDecimal exact -> comparable(exact.stripTrailingZeros());
            case BigInteger exact -> comparable(new BigDecimal(exact).stripTrailingZeros());
            case Number number -> {
                double real = number.doubleValue();
                yield real == (long) real ? (Object) (long) real : (Object) real;
            }
            default -> JsonText.of(value);
        };
    }

    private static Object comparable(BigDecimal exact) {
        if (exact.compareTo(BigDecimal.valueOf(exact.longValue())) == 0) {
            return exact.longValue();
        }
        double real = exact.doubleValue();
        return Double.isFinite(real) && BigDecimal.valueOf(real).compareTo(exact) == 0 ? (Object) real : exact;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Alert alert
                && statement == alert.statement
                && removal == alert.removal
                && timeMs == alert.timeMs
                && Arrays.equals(values, alert.values);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
