package dev.weir.flink.shuffle;

import dev.weir.api.Row;
import dev.weir.cluster.Bytes;
import dev.weir.cluster.RowCodec;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One key group's events that wait for the watermark, in the order of their stamps. They stay in the batches that they
 * came in. A heap merges the stretches that are in order already, so an event costs O(log n) in the number of those.
 */
public final class Backlog {
    private final RowCodec[] codecs;
    private final Bytes scratch;

    /** A binary heap. Unlike a PriorityQueue's, its top can change in place, which it does with every event. */
    private Run[] runs = new Run[4];

    private int size;

    /** Entries in ascending order, with the stamp of the next one at hand. */
    private static final class Run implements Comparable<Run> {
        private final ByteBuffer bytes;
        private final Stamp stamp = new Stamp();
        private final int end;
        private int start;

        Run(byte[] batch, int start, int end) {
            this.bytes = Bytes.wrap(batch);
            this.end = end;
            moveTo(start);
        }

        void moveTo(int entry) {
            start = entry;
            stamp.read(bytes.position(entry + Integer.BYTES));
        }

        @Override
        public int compareTo(Run other) {
            return stamp.compareTo(other.stamp);
        }
    }

    /**
     * @param codecs one for each inlet
     * @param scratch these and the codecs may be shared among the backlogs of one thread
     */
    public Backlog(RowCodec[] codecs, Bytes scratch) {
        this.codecs = codecs;
        this.scratch = scratch;
    }

    public void addBatch(byte[] batch) {
        addEntries(batch, Batch.HEADER_BYTES);
    }

    /** Adds what {@link #entries} gave. */
    public void addEntries(byte[] bytes, int from) {
        ByteBuffer in = Bytes.wrap(bytes);
        Stamp previous = new Stamp();
        Stamp current = new Stamp();
        int runStart = from;
        for (int at = from; at < bytes.length; at += in.getInt(at)) {
            current.read(in.position(at + Integer.BYTES));
            if (at > runStart && current.compareTo(previous) < 0) {
                add(new Run(bytes, runStart, at));
                runStart = at;
            }
            Stamp spare = previous;
            previous = current;
            current = spare;
        }
        if (runStart < bytes.length) {
            add(new Run(bytes, runStart, bytes.length));
        }
    }

    public void add(Stamp stamp, int inlet, boolean removal, Row row) {
        Batch.addEntry(scratch, stamp, inlet, removal, codecs[inlet], row);
        byte[] entry = scratch.take();
        add(new Run(entry, 0, entry.length));
    }

    private void add(Run run) {
        if (size == runs.length) {
            runs = Arrays.copyOf(runs, 2 * size);
        }
        int at = size++;
        for (; at > 0 && run.compareTo(runs[(at - 1) / 2]) < 0; at = (at - 1) / 2) {
            runs[at] = runs[(at - 1) / 2];
        }
        runs[at] = run;
    }

    /** The stamp of the earliest event; null if there is none. */
    public @Nullable Stamp peek() {
        return size == 0 ? null : runs[0].stamp;
    }

    /** Removes the earliest event. It gets its inlet for a port. */
    public void take(Event into) {
        Run run = runs[0];
        int packed = run.bytes.getInt();
        into.set(packed >>> 1, codecs[packed >>> 1].read(run.bytes), (packed & 1) != 0)
                .stamp()
                .set(run.stamp);
        int next = run.bytes.position();
        if (next < run.end) {
            run.moveTo(next);
            sink(run);
        } else {
            sink(runs[--size]);
            Arrays.fill(runs, size, size + 1, null);
        }
    }

    /** Puts a run in the top's place, and lets it sink to its own. */
    private void sink(Run run) {
        int at = 0;
        for (int child = 1; child < size; at = child, child = 2 * at + 1) {
            if (child + 1 < size && runs[child + 1].compareTo(runs[child]) < 0) {
                child++;
            }
            if (run.compareTo(runs[child]) <= 0) {
                break;
            }
            runs[at] = runs[child];
        }
        runs[at] = run;
    }

    /** All that wait, in no order. */
    public byte[] entries() {
        Bytes all = new Bytes();
        Arrays.stream(runs, 0, size)
                .forEach(run -> all.room(run.end - run.start).put(run.bytes.array(), run.start, run.end - run.start));
        return all.take();
    }
}
