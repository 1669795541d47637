package dev.weir.engine.rows;

import dev.weir.api.Row;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One result of a join: a row, or null, for each stream. Tuples of the very same rows are equal. */
public final class Tuple {
    private final @Nullable Row[] rows;

    /** Takes over the array. */
    public Tuple(@Nullable Row[] rows) {
        this.rows = rows;
    }

    public List<@Nullable Row> rows() {
        return Arrays.asList(rows);
    }

    public @Nullable Row get(int stream) {
        return rows[stream];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Tuple tuple && Arrays.equals(rows, tuple.rows);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(rows);
    }
}
