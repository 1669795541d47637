package dev.weir.engine.window;

import dev.weir.api.Row;
import dev.weir.api.extension.EventWindow;
import dev.weir.api.extension.HeldEvents;
import dev.weir.engine.codegen.Compiler;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.eval.Extensions;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.time.Timer;
import dev.weir.plan.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Holds the rows for a project's own {@link EventWindow}, which decides when they enter and leave. */
final class CustomWindow extends SlidingWindow {
    private final Extensions extension;
    private final EventWindow<Object> policy;
    private final Evaluator value;
    private final Timer timer;

    @SuppressWarnings("unchecked") // The analyzer has converted the value to the class that it takes.
    CustomWindow(Window.Custom plan, WindowSite site) {
        super(site);
        Compiler compiler = site.compiler();
        extension = compiler.once("extension", plan, () -> new Extensions(plan.extension(), compiler.factories()));
        policy = (EventWindow<Object>) extension.newInstance();
        value = compiler.value(plan.value());
        timer = site.scope().timer(this::onTimer);
    }

    /** A call that throws costs only its own event, and the rows that have left are still reported. */
    @Override
    public void update(List<Row> arrived, List<Row> deleted) {
        Step step = new Step(delete(deleted));
        step.removed.forEach(row -> site.scope().guarded(() -> policy.left(valueOfHeld(row))));
        List<Row> inserted = new ArrayList<>(arrived.size());
        for (Row row : arrived) {
            site.scope().guarded(() -> {
                Object own = valueOf(row);
                if (own != null && policy.admit(own, step)) {
                    rows.add(row, site.nowMs());
                    inserted.add(row);
                }
            });
        }
        site.emit(inserted, step.removed);
    }

    private void onTimer() {
        Step step = new Step(new ArrayList<>());
        site.scope().guarded(() -> policy.wake(step));
        site.emit(List.of(), step.removed);
    }

    private @Nullable Object valueOf(Row row) {
        site.scope().frame().slots[site.slot()] = row;
        return extension.toJava(value.get(site.scope().frame()));
    }

    private Object valueOfHeld(Row row) {
        return Objects.requireNonNull(valueOf(row), "The value of a held event has become null");
    }

    @Override
    public boolean isBlank() {
        return super.isBlank() && !timer.isSet();
    }

    @Override
    public void save(StateWriter out) {
        super.save(out);
        timer.save(out);
        extension.save(policy::save, out);
    }

    @Override
    public void restore(StateReader in) {
        super.restore(in);
        timer.restore(in);
        extension.restore(policy::restore, in);
    }

    @Override
    public void stop() {
        timer.stop();
    }

    /** The window as its policy sees it during one step. */
    private final class Step implements HeldEvents<Object> {
        final List<Row> removed;

        Step(List<Row> removed) {
            this.removed = removed;
        }

        @Override
        public int size() {
            return rows.size();
        }

        @Override
        public Object get(int index) {
            return valueOfHeld(rows.get(Objects.checkIndex(index, size())));
        }

        @Override
        public long arrivalMs(int index) {
            return rows.stamp(Objects.checkIndex(index, size()));
        }

        @Override
        public void remove(int index) {
            Row row = rows.get(Objects.checkIndex(index, size()));
            rows.remove(row);
            removed.add(row);
            policy.left(valueOfHeld(row));
        }

        @Override
        public long nowMs() {
            return site.nowMs();
        }

        @Override
        public void wakeAt(long timeMs) {
            if (timeMs <= nowMs()) {
                throw new IllegalArgumentException(
                        "A window can wake only after the present time, " + nowMs() + ", and not at " + timeMs);
            }
            timer.set(timeMs);
        }
    }
}
