package dev.weir.engine.recognize;

import dev.weir.api.Row;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The rows that one attempt has matched, newest first. Attempts that branch share what came before.
 *
 * @param number the row's place in the stream
 * @param firstNumber that of the attempt's first row, which arrived at {@code beganMs}
 */
record Trail(
        Row row,
        int position,
        long number,
        long firstNumber,
        long beganMs,
        @Nullable Trail before) {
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

    boolean holdsAny(Set<Row> rows) {
        for (Trail step = this; step != null; step = step.before) {
            if (rows.contains(step.row)) {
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
            trail = trail == null
                    ? new Trail(row, position, number, number, beganMs, null)
                    : trail.then(row, position, number);
        }
        return Objects.requireNonNull(trail);
    }
}
