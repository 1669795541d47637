package dev.weir.engine.recognize;

import dev.weir.api.Row;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rows that one attempt has matched, newest first. Attempts that branch share what came before. */
final class Trail {
    private final Row row;
    private final int position;
    private final long number;
    private final long firstNumber;
    private final long beganMs;
    private final @Nullable Trail before;

    /** The next of its {@link Lane}'s open trails, while it is one of them. */
    @Nullable
    Trail nextOpen;

    /** One that begins with this row. */
    Trail(Row row, int position, long number, long nowMs) {
        this(row, position, number, number, nowMs, null);
    }

    private Trail(Row row, int position, long number, long firstNumber, long beganMs, @Nullable Trail before) {
        this.row = row;
        this.position = position;
        this.number = number;
        this.firstNumber = firstNumber;
        this.beganMs = beganMs;
        this.before = before;
    }

    Row row() {
        return row;
    }

    int position() {
        return position;
    }

    /** The newest row's place in the stream. */
    long number() {
        return number;
    }

    long firstNumber() {
        return firstNumber;
    }

    /** When the first row arrived. */
    long beganMs() {
        return beganMs;
    }

    @Nullable
    Trail before() {
        return before;
    }

    /** Returns {@link #nextOpen} and clears it, so that a trail which lives on does not keep one that has ended. */
    @Nullable
    Trail unlink() {
        Trail next = nextOpen;
        nextOpen = null;
        return next;
    }

    Trail then(Row next, int nextPosition, long nextNumber) {
        return new Trail(next, nextPosition, nextNumber, firstNumber, beganMs, this);
    }

    /** Oldest first. */
    List<Trail> steps() {
        List<Trail> steps = new ArrayList<>();
        for (Trail step = this; step != null; step = step.before) {
            steps.add(step);
        }
        return steps.reversed();
    }

    boolean holds(Row wanted) {
        for (Trail step = this; step != null; step = step.before) {
            if (step.row == wanted) {
                return true;
            }
        }
        return false;
    }

    void save(StateWriter out) {
        out.writeLong(beganMs);
        out.writeEach(steps(), step -> {
            out.write(step.row);
            out.writeInt(step.position);
            out.writeLong(step.number);
        });
    }

    static Trail restore(StateReader in) {
        long beganMs = in.readLong();
        Trail trail = null;
        for (int count = in.readInt(); count > 0; count--) {
            Row row = in.readRow();
            int position = in.readInt();
            long number = in.readLong();
            trail = trail == null ? new Trail(row, position, number, beganMs) : trail.then(row, position, number);
        }
        return Objects.requireNonNull(trail);
    }
}
