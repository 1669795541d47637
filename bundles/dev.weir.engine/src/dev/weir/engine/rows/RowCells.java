package dev.weir.engine.rows;

import dev.weir.engine.state.StateWriter;
import java.util.Arrays;
import java.util.PrimitiveIterator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Rows' values in flat arrays, by cell number: a word for each primitive and a reference for each other column. It
 * holds no row objects. Null bits and sources take room only once a row has brought some.
 */
public abstract class RowCells {
    private static final int SOURCE_BYTES = 64;

    /** The row's own words, then those of the subclass. Zero if the subclass holds them, and one row's pass through. */
    int wordStride;

    long[] words;
    /** Where the cells begin among the words; zero unless those are a {@link Slab}'s. */
    int firstWord;

    /** Zero if all rows have the same references, which are then held once. */
    private int referenceStride;

    /** False once there is no need: the rows have none, or constant ones that the first row has brought. */
    private boolean storesReferences = true;

    private @Nullable Object[] references;
    private @Nullable Rarities rarities;
    int capacity;

    private static final class Rarities {
        final int stride;
        /** Inverted presence bits. */
        int @Nullable [] nulls;
        /** The objects that the events were sent as. */
        @Nullable
        Object @Nullable [] sources;

        Rarities(int stride) {
            this.stride = stride;
        }
    }

    /** The arrays as they were before {@link #allocate}. */
    record Before(
            long[] words,
            @Nullable Object[] references,
            int @Nullable [] nulls,
            @Nullable Object @Nullable [] sources) {}

    RowCells(Layout layout, int extraWords, int capacity) {
        this.capacity = capacity;
        wordStride = layout.words() + extraWords;
        referenceStride = layout.references();
        words = new long[capacity * wordStride];
        references = new Object[capacity * referenceStride];
    }

    /** Promises, while this is empty, that all rows will have equal references. */
    public final void assumeConstantReferences() {
        references = new Object[referenceStride];
        referenceStride = 0;
    }

    public long word(int cell, int word) {
        return words[firstWord + cell * wordStride + word];
    }

    public @Nullable Object reference(int cell, int position) {
        return references[cell * referenceStride + position];
    }

    /** Moves the words into a slab if they are few enough. The capacity must not change after this. */
    final void settleIn(Slab slab) {
        if (words.length <= Slab.LARGEST_PART) {
            firstWord = slab.take(words.length);
            System.arraycopy(words, 0, slab.words(), firstWord, words.length);
            words = slab.words();
        }
    }

    public final BaseRow toRow(int cell, RowFactory rows) {
        BaseRow row = rows.newRow();
        read(cell, row);
        return row;
    }

    /** Whether the primitive column with this bit, in this word of the presence bits, is null. */
    public final boolean isNull(int cell, int presenceWord, int bit) {
        Rarities rare = rarities;
        return rare != null && rare.nulls != null && (rare.nulls[cell * rare.stride + presenceWord] & bit) != 0;
    }

    final void write(int cell, BaseRow row) {
        if (storesReferences) {
            row.storeReferences(references, cell * referenceStride);
            storesReferences = referenceStride > 0;
        }
        row.storeWords(words, firstWord + cell * wordStride);
        if (rarities != null || row.source != null || !row.hasAllPrimitives()) {
            writeRarities(cell, row);
        }
    }

    private void writeRarities(int cell, BaseRow row) {
        if (rarities == null) {
            rarities = new Rarities(row.factory.layout().presenceWords());
        }
        Rarities rare = rarities;
        if (rare.nulls == null && !row.hasAllPrimitives()) {
            rare.nulls = new int[capacity * rare.stride];
        }
        if (rare.nulls != null) {
            row.storeNulls(rare.nulls, cell * rare.stride);
        }
        if (rare.sources == null && row.source != null) {
            rare.sources = new Object[capacity];
        }
        if (rare.sources != null) {
            rare.sources[cell] = row.source;
        }
    }

    public void read(int cell, BaseRow into) {
        into.loadReferences(references, cell * referenceStride);
        into.loadWords(words, firstWord + cell * wordStride);
        if (rarities != null || into.source != null) {
            readRarities(cell, into);
        }
    }

    private void readRarities(int cell, BaseRow into) {
        Rarities rare = rarities;
        if (rare != null && rare.nulls != null) {
            into.loadNulls(rare.nulls, cell * rare.stride);
        }
        into.source = rare == null || rare.sources == null ? null : rare.sources[cell];
    }

    /** Tells a measuring writer what the rows in so many cells take, without making any of them. */
    final void measure(int count, IntStream cells, @Nullable Object @Nullable [] attachments, StateWriter out) {
        out.countFlat(count, (long) Long.BYTES * capacity * wordStride + (long) Integer.BYTES * references.length);
        if (rarities != null && rarities.sources != null) {
            // What a source refers to is mostly the row's own values.
            out.countFlat(0, (long) count * SOURCE_BYTES);
        }
        if (referenceStride == 0 && attachments == null) {
            return;
        }
        PrimitiveIterator.OfInt each = cells.iterator();
        out.repeat(count, () -> {
            int cell = each.nextInt();
            for (int i = 0; i < referenceStride; i++) {
                out.countReferent(references[cell * referenceStride + i]);
            }
            out.countReferent(attachments == null ? null : attachments[cell]);
        });
    }

    /** Lets go of what so many cells refer to. */
    final void release(int cell, int count) {
        if (referenceStride > 0) {
            Arrays.fill(references, cell * referenceStride, (cell + count) * referenceStride, null);
        }
        if (rarities != null && rarities.sources != null) {
            Arrays.fill(rarities.sources, cell, cell + count, null);
        }
    }

    /** The arrays as they are, for moving rows within them. */
    final Before arrays() {
        Rarities rare = rarities;
        return new Before(words, references, rare == null ? null : rare.nulls, rare == null ? null : rare.sources);
    }

    /** Replaces the arrays with empty ones, into which the caller then moves the rows. */
    final Before allocate(int newCapacity) {
        Rarities rare = rarities;
        Before before = arrays();
        words = new long[Math.multiplyExact(newCapacity, wordStride)];
        if (referenceStride > 0) {
            references = new Object[Math.multiplyExact(newCapacity, referenceStride)];
        }
        if (rare != null) {
            rare.nulls = rare.nulls == null ? null : new int[newCapacity * rare.stride];
            rare.sources = rare.sources == null ? null : new Object[newCapacity];
        }
        capacity = newCapacity;
        return before;
    }

    final void move(Before before, int from, int to, int count) {
        copy(before.words(), words, wordStride, from, to, count);
        copy(before.references(), references, referenceStride, from, to, count);
        if (rarities != null) {
            copy(before.nulls(), rarities.nulls, rarities.stride, from, to, count);
            copy(before.sources(), rarities.sources, 1, from, to, count);
        }
    }

    private static void copy(
            @Nullable Object source, @Nullable Object target, int stride, int from, int to, int count) {
        if (source != null && target != null && stride > 0) {
            System.arraycopy(source, from * stride, target, to * stride, count * stride);
        }
    }
}
