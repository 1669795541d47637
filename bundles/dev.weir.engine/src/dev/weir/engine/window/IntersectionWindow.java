package dev.weir.engine.window;

import dev.weir.api.Row;
import dev.weir.plan.Window;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keeps a row while every window does. With a batch window among them, only that one's releases are passed on. */
final class IntersectionWindow extends StackedWindow {
    private final @Nullable DataWindow batch;

    IntersectionWindow(List<Window> stack, WindowSite site) {
        super(stack, site);
        batch = windows.stream()
                .filter(BatchWindow.class::isInstance)
                .findFirst()
                .orElse(null);
    }

    @Override
    public void update(List<Row> arrived, List<Row> deleted) {
        Set<Row> leaving = new LinkedHashSet<>();
        Set<Row> refused = new LinkedHashSet<>();
        for (DataWindow window : windows) {
            if (window != batch) {
                Change change = ask(window, arrived, deleted);
                leaving.addAll(change.removed());
                arrived.stream()
                        .filter(row -> change.inserted().size() < arrived.size()
                                && !change.inserted().contains(row))
                        .forEach(refused::add);
            }
        }
        List<Row> accepted = new ArrayList<>(arrived);
        accepted.removeAll(refused);
        List<Row> gone = new ArrayList<>(leaving);
        gone.addAll(refused);
        deleteFromAll(gone);
        if (batch == null) {
            leaving.removeAll(refused);
            site.emit(accepted, List.copyOf(leaving));
        } else {
            accepted.removeAll(leaving);
            Change change = ask(batch, accepted, deleted);
            if (change != Change.NONE) {
                onTimedChange(batch, change);
            }
        }
    }

    @Override
    void onTimedChange(DataWindow window, Change change) {
        // Rows that the batch window has released make room in the others.
        deleteFromAll(window == batch ? change.inserted() : change.removed());
        if (batch == null || window == batch) {
            site.out().update(change.inserted(), change.removed());
        }
    }

    private void deleteFromAll(List<Row> rows) {
        if (!rows.isEmpty()) {
            windows.forEach(window -> ask(window, List.of(), rows));
        }
    }

    @Override
    public List<Row> contents() {
        return (batch == null ? windows.getFirst() : batch).contents();
    }

    @Override
    public List<Row> passedOn() {
        return batch == null ? contents() : batch.passedOn();
    }
}
