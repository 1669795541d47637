package dev.weir.engine.rows;

import java.util.stream.IntStream;

/**
 * A table of words by cell and column, in which a column takes 32 bits for as long as its values lie near the first one
 * that it was given. Ids, times in milliseconds and every {@code int} do; a {@code double} soon takes 64.
 */
final class PackedWords {
    private final int cells;
    private final long[] bases;
    /** Where each column begins among a cell's ints. The last item is their number. */
    private final int[] starts;

    private int stride;
    private int[] ints;

    /** @param bases a typical value of each column */
    PackedWords(int cells, long[] bases) {
        this(cells, bases, IntStream.rangeClosed(0, bases.length).toArray());
    }

    private PackedWords(int cells, long[] bases, int[] starts) {
        this.cells = cells;
        this.bases = bases;
        this.starts = starts;
        stride = starts[bases.length];
        ints = new int[Math.multiplyExact(cells, stride)];
    }

    PackedWords emptyCopy(int newCells) {
        return new PackedWords(newCells, bases, starts.clone());
    }

    /** @param source this table, or the one that it has just been made an {@link #emptyCopy} of */
    void copy(PackedWords source, int from, int to) {
        for (int i = 0; i < stride; i++) {
            ints[to * stride + i] = source.ints[from * stride + i];
        }
    }

    long sizeBytes() {
        return (long) Integer.BYTES * ints.length;
    }

    /** Fills the array from a cell's first columns. */
    void load(int cell, long[] words) {
        for (int column = 0; column < words.length; column++) {
            words[column] = get(cell, column);
        }
    }

    void store(int cell, long[] words) {
        for (int column = 0; column < words.length; column++) {
            set(cell, column, words[column]);
        }
    }

    long get(int cell, int column) {
        if (stride == bases.length) {
            return bases[column] + ints[cell * stride + column];
        }
        int at = cell * stride + starts[column];
        long offset = ints[at];
        return bases[column] + (isWide(column) ? offset + ((long) ints[at + 1] << Integer.SIZE) : offset);
    }

    void set(int cell, int column, long word) {
        long offset = word - bases[column];
        if (stride == bases.length && offset == (int) offset) {
            ints[cell * stride + column] = (int) offset;
            return;
        }
        if (offset != (int) offset && !isWide(column)) {
            widen(column);
        }
        int at = cell * stride + starts[column];
        ints[at] = (int) offset;
        if (isWide(column)) {
            ints[at + 1] = (int) (offset - (int) offset >> Integer.SIZE);
        }
    }

    private boolean isWide(int column) {
        return starts[column + 1] - starts[column] > 1;
    }

    /** Gives the column a second int, which is zero for the values so far. */
    private void widen(int column) {
        int end = starts[column + 1];
        int[] wider = new int[Math.multiplyExact(cells, stride + 1)];
        for (int cell = 0; cell < cells; cell++) {
            System.arraycopy(ints, cell * stride, wider, cell * (stride + 1), end);
            System.arraycopy(ints, cell * stride + end, wider, cell * (stride + 1) + end + 1, stride - end);
        }
        for (int later = column + 1; later < starts.length; later++) {
            starts[later]++;
        }
        ints = wider;
        stride++;
    }
}
