package dev.weir.engine.state;

import dev.weir.engine.rows.BaseRow;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/** Rows that a snapshot refers to and has yet to number and write. They never change, so that can wait. */
final class PendingRows {
    /** One large array would be copied as it grew, and be slow for the collector to keep track of. */
    private static final int CHUNK = 4_096;

    private record Chunk(BaseRow[] rows, int[] gaps) {}

    private final Bytes target;
    private final List<Chunk> chunks = new ArrayList<>();
    private int count;

    PendingRows(Bytes target) {
        this.target = target;
    }

    boolean areFor(Bytes out) {
        return out == target;
    }

    void add(BaseRow row) {
        if (count % CHUNK == 0) {
            chunks.add(new Chunk(new BaseRow[CHUNK], new int[CHUNK]));
        }
        Chunk last = chunks.getLast();
        last.rows[count % CHUNK] = row;
        last.gaps[count++ % CHUNK] = target.leaveGap();
    }

    void number(ToIntFunction<BaseRow> numberOf) {
        for (int i = 0; i < count; i++) {
            Chunk chunk = chunks.get(i / CHUNK);
            target.fillGap(chunk.gaps[i % CHUNK], numberOf.applyAsInt(chunk.rows[i % CHUNK]));
        }
    }
}
