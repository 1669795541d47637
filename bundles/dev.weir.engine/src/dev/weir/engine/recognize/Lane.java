package dev.weir.engine.recognize;

import dev.weir.api.Row;
import dev.weir.engine.rows.KeyTable;
import dev.weir.engine.rows.RowQueue;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One partition of a {@code match_recognize}: its open trails, and its last rows for {@code prev}. With many partitions,
 * each object between a lane and a row is a cache miss, so it refers to both directly.
 */
final class Lane extends KeyTable.Entry {
    /** A trail that needs the partition's next row to match at this position. */
    record Attempt(Trail trail, int position) {}

    private @Nullable Row newest;
    private @Nullable Row previous;
    /** The open trails are linked, oldest first. */
    private @Nullable Trail first;

    private @Nullable Trail last;
    /** The rows before those two. */
    private @Nullable RowQueue older;

    private @Nullable List<Trail> waiting;

    Lane(Object key) {
        super(key);
    }

    boolean isEmpty() {
        return first == null && newest == null && (waiting == null || waiting.isEmpty());
    }

    /** Adds a row to the history, which keeps so many. */
    void remember(Row row, int depth) {
        if (depth > 2 && previous != null) {
            older = older == null ? new RowQueue() : older;
            if (older.size() == depth - 2) {
                older.removeOldest();
            }
            older.add(previous);
        }
        previous = depth > 1 ? newest : null;
        newest = row;
    }

    int historySize() {
        return newest == null ? 0 : previous == null ? 1 : older == null ? 2 : 2 + older.size();
    }

    Row fromNewest(int distance) {
        return distance < 2 || older == null
                ? Objects.requireNonNull(distance == 0 ? newest : previous)
                : older.get(older.size() + 1 - distance);
    }

    void forgetHistoryIfNewest(Row row) {
        if (row == newest) {
            newest = null;
            previous = null;
            older = null;
        }
    }

    /** Matches that wait for the interval to pass. */
    List<Trail> waiting() {
        if (waiting == null) {
            waiting = new ArrayList<>(1);
        }
        return waiting;
    }

    /** Adds a waiting match; true if no other has its first row. */
    boolean await(Trail match) {
        boolean alone = true;
        for (int i = waiting().size() - 1; i >= 0 && alone; i--) {
            alone = waiting().get(i).firstNumber() != match.firstNumber();
        }
        waiting().add(match);
        return alone;
    }

    List<Trail> takeWaiting(Predicate<Trail> ready) {
        List<Trail> taken = new ArrayList<>(1);
        waiting().removeIf(match -> ready.test(match) && taken.add(match));
        return taken;
    }

    void open(Trail trail) {
        if (last == null) {
            first = trail;
        } else {
            last.nextOpen = trail;
        }
        last = trail;
    }

    /** Takes out all open trails, and returns the first. */
    @Nullable
    Trail takeOpen() {
        Trail taken = first;
        first = null;
        last = null;
        return taken;
    }

    void discardOpen(Predicate<Trail> doomed) {
        for (Trail trail = takeOpen(), next; trail != null; trail = next) {
            next = trail.unlink();
            if (!doomed.test(trail)) {
                open(trail);
            }
        }
    }

    boolean hasOpenFrom(long firstNumber) {
        Trail trail = first;
        while (trail != null && trail.firstNumber() != firstNumber) {
            trail = trail.nextOpen;
        }
        return trail != null;
    }

    List<Attempt> attempts(Automaton automaton) {
        List<Attempt> all = new ArrayList<>();
        for (Trail trail = first; trail != null; trail = trail.nextOpen) {
            for (int follower : automaton.followers(trail.position())) {
                all.add(new Attempt(trail, follower));
            }
        }
        return all;
    }

    void save(Automaton automaton, StateWriter out) {
        RowQueue history = new RowQueue();
        for (int distance = historySize() - 1; distance >= 0; distance--) {
            history.add(fromNewest(distance));
        }
        history.save(out);
        out.writeEach(waiting == null ? List.of() : waiting, trail -> trail.save(out));
        out.writeEach(attempts(automaton), attempt -> {
            attempt.trail().save(out);
            out.writeInt(attempt.position());
        });
    }

    void restore(Automaton automaton, StateReader in) {
        RowQueue history = new RowQueue();
        history.restore(in);
        history.forEach(row -> remember(row, history.size()));
        in.readEach(() -> waiting().add(Trail.restore(in)));
        in.readEach(() -> {
            Trail trail = Trail.restore(in);
            // It was saved once for each position that may follow.
            if (in.readInt() == automaton.followers(trail.position())[0]) {
                open(trail);
            }
        });
    }
}
