package dev.weir.engine.eval;

import dev.weir.engine.rows.Numbers;
import dev.weir.engine.rows.Storage;
import dev.weir.plan.SortKey;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Orders arrays of sort keys, as {@code order by} and the sorting windows and aggregates do. */
public final class Ordering implements Comparator<@Nullable Object[]> {
    private final boolean[] descending;
    private final boolean ranked;

    public Ordering(List<SortKey> keys) {
        ranked = !keys.isEmpty() && Storage.of(keys.getFirst().value().type()).isNumber();
        descending = new boolean[keys.size()];
        for (int i = 0; i < descending.length; i++) {
            descending[i] = keys.get(i).descending();
        }
    }

    /** A number that is lower for keys that sort earlier, or else equal. */
    public long rank(@Nullable Object[] keys) {
        if (!ranked) {
            return 0;
        }
        long rank = keys[0] instanceof Number first ? Numbers.sortable(first.doubleValue()) : Long.MIN_VALUE;
        return descending[0] ? ~rank : rank;
    }

    /** Items beyond the keys are ignored, so that an array can carry a value along. */
    @Override
    public int compare(@Nullable Object[] left, @Nullable Object[] right) {
        for (int i = 0; i < descending.length; i++) {
            int order = Values.compareNullable(left[i], right[i]);
            if (order != 0) {
                return descending[i] ? -order : order;
            }
        }
        return 0;
    }
}
