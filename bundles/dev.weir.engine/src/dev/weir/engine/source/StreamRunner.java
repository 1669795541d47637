package dev.weir.engine.source;

import dev.weir.api.Row;
import dev.weir.engine.filter.Subscription;
import dev.weir.engine.recognize.Recognizer;
import dev.weir.engine.runtime.Reason;
import dev.weir.engine.runtime.Receiver;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.runtime.Stage;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.state.Stateful;
import dev.weir.engine.window.DataWindow;
import dev.weir.engine.window.DataWindows;
import dev.weir.engine.window.WindowSite;
import dev.weir.plan.Nodes;
import dev.weir.plan.Recognize;
import dev.weir.plan.Source;
import dev.weir.plan.Stream;
import dev.weir.plan.Window;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One item of a {@code from} clause at work: its source, its windows, and its stage. */
public final class StreamRunner implements Stateful, Reason.Source {
    private final Stateful source;
    private final @Nullable DataWindow window;
    private final @Nullable Stage stage;
    private final Stream plan;

    /** Adds itself to the scope's parts, and lets the scope's frame see its history. */
    public StreamRunner(Stream plan, Scope scope, Subscription.Phase phase, Receiver out) {
        scope.addPart(this, plan.source(), plan.windows(), plan.stage());
        this.plan = plan;
        int slot = plan.source().slot();
        Receiver next = Arrivals.track(plan, plan.holdsRows(), scope, out);
        stage = switch (plan.stage()) {
            case null -> null;
            case Stream.Statistics statistics ->
                new Statistics(plan, statistics, phase == Subscription.Phase.SUBQUERY, scope, next);
            case Recognize recognize -> new Recognizer(recognize, slot, scope, next);
        };
        Receiver afterWindow = stage == null ? next : stage;
        DataWindow held = plan.windows().stack().isEmpty()
                ? null
                : DataWindows.of(
                        plan.windows(),
                        new WindowSite(scope, slot, plan.source().type(), afterWindow));
        window = held;
        source = Sources.open(plan.source(), scope, phase, held == null ? afterWindow : held::update);
        if (held != null) {
            scope.frame().windows[slot] = held.history();
            scope.addHolding(held::contents);
            scope.setNewestFirst(held::newestFirst);
        }
    }

    public List<Row> contents() {
        return stage == null ? beforeStage(DataWindow::contents, HoldingSource::contents) : stage.contents();
    }

    /** See {@link DataWindow#passedOn}. */
    public List<Row> passedOn() {
        return stage == null ? beforeStage(DataWindow::passedOn, HoldingSource::passedOn) : stage.contents();
    }

    private List<Row> beforeStage(
            Function<DataWindow, List<Row>> ofWindow, Function<HoldingSource, List<Row>> ofSource) {
        if (window != null) {
            return ofWindow.apply(window);
        }
        return source instanceof HoldingSource holder ? ofSource.apply(holder) : List.of();
    }

    @Override
    public @Nullable Reason holdUp(Row event) {
        if (!Nodes.contains(
                plan.source(),
                node -> node instanceof Source source && source.type().equals(event.type()))) {
            return null;
        }
        if (source instanceof Reason.Source pattern) {
            return pattern.holdUp(event);
        }
        Reason gathered = Reason.Source.of(window, event);
        if (gathered != null || window == null) {
            return gathered != null ? gathered : Reason.Source.of(stage, event);
        }
        boolean held = window.contents().contains(event);
        if (held && plan.windows().stack().stream().anyMatch(Window::isBatch)) {
            return new Reason("batch", "waiting until its batch is released");
        }
        return held ? Reason.Source.of(stage, event) : new Reason("window", "the window did not keep it");
    }

    @Override
    public void start() {
        if (window != null) {
            window.start();
        }
        if (stage != null) {
            stage.preload(beforeStage(DataWindow::passedOn, HoldingSource::passedOn));
        }
        source.start();
    }

    @Override
    public void save(StateWriter out) {
        parts().forEach(part -> part.save(out));
    }

    @Override
    public void restore(StateReader in) {
        parts().forEach(part -> part.restore(in));
    }

    @Override
    public void stop() {
        parts().forEach(Stateful::stop);
    }

    private List<Stateful> parts() {
        return java.util.stream.Stream.of(source, window, stage)
                .filter(Objects::nonNull)
                .toList();
    }
}
