package dev.weir.engine.store;

import dev.weir.api.Row;
import dev.weir.engine.runtime.Dispatcher;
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
    /** The latest that was delivered, to be used again. */
    private @Nullable News spare;

    Audience(List<StoreReader> readers) {
        this.readers = readers.toArray(StoreReader[]::new);
        scope = readers.getFirst().scope();
    }

    /** @param window one copy of the window; the changes to each partition's are a step of their own */
    void announce(NamedWindow window, List<Row> inserted, List<Row> removed) {
        int depth = scope.dispatcher().depth();
        if (waiting != null && waiting.depth == depth && waiting.window == window) {
            waiting.add(inserted, removed);
            return;
        }
        News news = spare != null && spare.depth == depth ? spare : new News(depth);
        spare = null;
        news.set(window, inserted, removed);
        waiting = scope.dispatcher().announce(news.step, inserted.isEmpty() ? null : inserted.getLast()) ? news : null;
    }

    private final class News implements Runnable {
        final int depth;
        final Dispatcher.Step step;
        private @Nullable NamedWindow window;
        private List<Row> inserted = List.of();
        private List<Row> removed = List.of();
        private boolean copied;

        News(int depth) {
            this.depth = depth;
            step = new Dispatcher.Step(depth + 1, this, scope);
        }

        void set(@Nullable NamedWindow changed, List<Row> newInserted, List<Row> newRemoved) {
            window = changed;
            inserted = newInserted;
            removed = newRemoved;
            copied = false;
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
            set(null, List.of(), List.of());
            spare = this;
        }
    }
}
