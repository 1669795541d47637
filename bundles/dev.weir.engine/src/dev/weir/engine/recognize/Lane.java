package dev.weir.engine.recognize;

import dev.weir.api.Row;
import dev.weir.engine.rows.KeyTable;
import dev.weir.engine.rows.RowQueue;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.state.Stateful;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One partition of a {@code match_recognize}: its open attempts, and its last rows for {@code prev}. */
final class Lane extends KeyTable.Entry implements Stateful {
    /** An attempt that needs the partition's next row to match at this position. */
    static final class Attempt {
        final Trail trail;
        final int position;
        /** The lane's attempts are linked, oldest first, so that each lies in memory beside its trail and row. */
        @Nullable
        Attempt next;

        Attempt(Trail trail, int position) {
            this.trail = trail;
            this.position = position;
        }
    }

    final RowQueue recent = new RowQueue();
    /** Matches that wait for the interval to pass. */
    final List<Trail> waiting = new ArrayList<>(0);

    private @Nullable Attempt first;
    private @Nullable Attempt last;

    Lane(Object key) {
        super(key);
    }

    boolean isEmpty() {
        return first == null && waiting.isEmpty() && recent.isEmpty();
    }

    boolean isNewest(Row row) {
        return !recent.isEmpty() && recent.get(recent.size() - 1) == row;
    }

    List<Trail> takeWaiting(Predicate<Trail> ready) {
        List<Trail> taken = waiting.stream().filter(ready).toList();
        waiting.removeIf(ready);
        return taken;
    }

    void add(Trail trail, int position) {
        Attempt attempt = new Attempt(trail, position);
        if (last == null) {
            first = attempt;
        } else {
            last.next = attempt;
        }
        last = attempt;
    }

    /** Takes out all attempts, and returns the first. */
    @Nullable
    Attempt takeAttempts() {
        Attempt taken = first;
        first = null;
        last = null;
        return taken;
    }

    List<Attempt> attempts() {
        List<Attempt> all = new ArrayList<>();
        for (Attempt attempt = first; attempt != null; attempt = attempt.next) {
            all.add(attempt);
        }
        return all;
    }

    void discardAttempts(Predicate<Trail> doomed) {
        for (Attempt attempt = takeAttempts(); attempt != null; attempt = attempt.next) {
            if (!doomed.test(attempt.trail)) {
                add(attempt.trail, attempt.position);
            }
        }
    }

    @Override
    public void save(StateWriter out) {
        recent.save(out);
        out.writeEach(waiting, trail -> trail.save(out));
        out.writeEach(attempts(), attempt -> {
            attempt.trail.save(out);
            out.writeInt(attempt.position);
        });
    }

    @Override
    public void restore(StateReader in) {
        recent.restore(in);
        in.readEach(() -> waiting.add(Trail.restore(in)));
        in.readEach(() -> add(Trail.restore(in), in.readInt()));
    }
}
