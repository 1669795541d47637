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

/** One partition of a {@code match_recognize}: its open attempts, and its last rows for {@code prev}. */
final class Lane extends KeyTable.Entry implements Stateful {
    /** An attempt that needs the partition's next row to match at this position. */
    record Attempt(Trail trail, int position) {}

    final RowQueue recent = new RowQueue();
    /** Matches that wait for the interval to pass. */
    final List<Trail> waiting = new ArrayList<>(0);

    final List<Attempt> attempts = new ArrayList<>(0);

    Lane(Object key) {
        super(key);
    }

    boolean isEmpty() {
        return attempts.isEmpty() && waiting.isEmpty() && recent.isEmpty();
    }

    boolean isNewest(Row row) {
        return !recent.isEmpty() && recent.get(recent.size() - 1) == row;
    }

    List<Trail> takeWaiting(Predicate<Trail> ready) {
        List<Trail> taken = waiting.stream().filter(ready).toList();
        waiting.removeIf(ready);
        return taken;
    }

    void discard(Predicate<Trail> doomed) {
        int kept = 0;
        for (int i = 0; i < attempts.size(); i++) {
            if (!doomed.test(attempts.get(i).trail())) {
                attempts.set(kept++, attempts.get(i));
            }
        }
        keepFirst(kept);
        waiting.removeIf(doomed);
    }

    /** Drops so many of the oldest attempts. */
    void dropFirst(int count) {
        int kept = attempts.size() - count;
        for (int i = 0; i < kept; i++) {
            attempts.set(i, attempts.get(i + count));
        }
        keepFirst(kept);
    }

    private void keepFirst(int count) {
        while (attempts.size() > count) {
            attempts.removeLast();
        }
    }

    @Override
    public void save(StateWriter out) {
        recent.save(out);
        out.writeEach(waiting, trail -> trail.save(out));
        out.writeEach(attempts, attempt -> {
            attempt.trail().save(out);
            out.writeInt(attempt.position());
        });
    }

    @Override
    public void restore(StateReader in) {
        recent.restore(in);
        in.readEach(() -> waiting.add(Trail.restore(in)));
        in.readEach(() -> attempts.add(new Attempt(Trail.restore(in), in.readInt())));
    }
}
