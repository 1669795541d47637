package dev.weir.engine.store;

import dev.weir.api.Row;
import dev.weir.engine.runtime.Scope;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The readers that one running copy of a statement has on one named window. All the changes that one event or clock step
 * makes to the window reach them as a single step, so that an aggregate never shows the work half done.
 */
final class Audience {
    private final StoreReader[] readers;
    private final Scope scope;

    /** The latest that is queued and not yet delivered. */
    private @Nullable News waiting;

    Audience(List<StoreReader> readers) {
        this.readers = readers.toArray(StoreReader[]::new);
        scope = readers.getFirst().scope();
    }

    void announce(List<Row> inserted, List<Row> removed) {
        int depth = scope.dispatcher().depth();
        if (waiting != null && waiting.depth == depth) {
            waiting.add(inserted, removed);
            return;
        }
        News news = new News(depth, inserted, removed);
        boolean queued = scope.dispatcher().announce(news, inserted.isEmpty() ? null : inserted.getLast(), scope);
        waiting = queued ? news : null;
    }

    private final class News implements Runnable {
        final int depth;
        private List<Row> inserted;
        private List<Row> removed;
        private boolean copied;

        News(int depth, List<Row> inserted, List<Row> removed) {
            this.depth = depth;
            this.inserted = inserted;
            this.removed = removed;
        }

        void add(List<Row> moreInserted, List<Row> moreRemoved) {
            if (!copied) {
                inserted = new ArrayList<>(inserted);
                removed = new ArrayList<>(removed);
                copied = true;
            }
            inserted.addAll(moreInserted);
            removed.addAll(moreRemoved);
        }

        @Override
        public void run() {
            if (waiting == this) {
                waiting = null;
            }
            for (StoreReader reader : readers) {
                reader.deliver(inserted, removed);
            }
            scope.finishStep();
        }
    }
}
