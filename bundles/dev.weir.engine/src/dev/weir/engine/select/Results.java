package dev.weir.engine.select;

import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of one output, before they are ordered and limited. */
public final class Results {
    final List<Result> inserted = new ArrayList<>(1);
    final List<Result> removed = new ArrayList<>(0);

    void add(@Nullable Result result, boolean inserting) {
        if (result != null) {
            (inserting ? inserted : removed).add(result);
        }
    }

    void addAll(Results more) {
        inserted.addAll(more.inserted);
        removed.addAll(more.removed);
    }

    boolean isEmpty() {
        return inserted.isEmpty() && removed.isEmpty();
    }

    /** Moves the rows into a new object. */
    Results drain() {
        Results all = new Results();
        all.addAll(this);
        inserted.clear();
        removed.clear();
        return all;
    }

    void save(StateWriter out) {
        out.writeEach(inserted, result -> result.save(out));
        out.writeEach(removed, result -> result.save(out));
    }

    void restore(StateReader in) {
        in.readEach(() -> inserted.add(Result.restore(in)));
        in.readEach(() -> removed.add(Result.restore(in)));
    }
}
