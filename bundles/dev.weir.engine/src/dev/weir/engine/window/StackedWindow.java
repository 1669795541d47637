package dev.weir.engine.window;

import dev.weir.api.Row;
import dev.weir.engine.eval.History;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.plan.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Several windows over one stream. Each gets every row; a subclass decides what their answers add up to. */
abstract class StackedWindow implements DataWindow {
    /** What one of the windows said. */
    record Change(List<Row> inserted, List<Row> removed) {
        static final Change NONE = new Change(List.of(), List.of());
    }

    final WindowSite site;
    final List<DataWindow> windows = new ArrayList<>();

    /** Not null while a window is being asked. */
    private @Nullable Change answer;

    StackedWindow(List<Window> stack, WindowSite site) {
        this.site = site;
        for (Window plan : stack) {
            int index = windows.size();
            windows.add(DataWindows.of(plan, site.to((inserted, removed) -> {
                if (answer == null) {
                    onTimedChange(windows.get(index), new Change(inserted, removed));
                } else {
                    answer = new Change(concat(answer.inserted(), inserted), concat(answer.removed(), removed));
                }
            })));
        }
    }

    /** A window changed by itself. */
    abstract void onTimedChange(DataWindow window, Change change);

    final Change ask(DataWindow window, List<Row> arrived, List<Row> deleted) {
        answer = Change.NONE;
        try {
            window.update(arrived, deleted);
            return Objects.requireNonNull(answer);
        } finally {
            answer = null;
        }
    }

    private static List<Row> concat(List<Row> first, List<Row> second) {
        return first.isEmpty()
                ? second
                : Stream.concat(first.stream(), second.stream()).toList();
    }

    @Override
    public History history() {
        return new ListHistory(() -> contents().reversed());
    }

    @Override
    public final boolean isBlank() {
        return windows.stream().allMatch(DataWindow::isBlank);
    }

    @Override
    public final void start() {
        windows.forEach(DataWindow::start);
    }

    @Override
    public void save(StateWriter out) {
        windows.forEach(window -> window.save(out));
    }

    @Override
    public void restore(StateReader in) {
        windows.forEach(window -> window.restore(in));
    }

    @Override
    public final void stop() {
        windows.forEach(DataWindow::stop);
    }
}
