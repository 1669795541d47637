package dev.weir.engine.rows;

import dev.weir.api.Row;
import org.jspecify.annotations.Nullable;

/**
 * Finds a row's cell in an array, by the row's identity. It is never told of a row that leaves, since it checks each
 * answer against the array. So it fills up, and is then replaced.
 */
final class RowPlaces {
    private final @Nullable Row[] rows;

    /** By open addressing: a cell's number plus one, or zero. */
    private final int[] table;

    private int used;

    RowPlaces(@Nullable Row[] rows) {
        this.rows = rows;
        table = new int[4 * rows.length];
        for (int cell = 0; cell < rows.length; cell++) {
            Row row = rows[cell];
            if (row != null) {
                add(row, cell);
            }
        }
    }

    boolean isFull() {
        return used > table.length / 2;
    }

    void add(Row row, int cell) {
        int slot = home(row);
        while (table[slot] != 0) {
            slot = slot + 1 & table.length - 1;
        }
        table[slot] = cell + 1;
        used++;
    }

    /** Negative if it is not there. */
    int cellOf(Row row) {
        int slot = home(row);
        while (table[slot] != 0 && rows[table[slot] - 1] != row) {
            slot = slot + 1 & table.length - 1;
        }
        return table[slot] - 1;
    }

    private int home(Row row) {
        return row.hashCode() & table.length - 1;
    }
}
