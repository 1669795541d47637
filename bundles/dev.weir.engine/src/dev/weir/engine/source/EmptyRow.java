package dev.weir.engine.source;

import dev.weir.api.Row;
import dev.weir.engine.runtime.Dispatcher;
import dev.weir.engine.runtime.Receiver;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.plan.Source;
import java.util.List;

/** The source of a {@code select} without {@code from}. */
final class EmptyRow implements HoldingSource {
    private final List<Row> row;
    private final Scope scope;
    private final Receiver out;

    EmptyRow(Source.Nothing plan, Scope scope, Receiver out) {
        this.row = List.of(scope.compiler().rows(plan.type()).newRow());
        this.scope = scope;
        this.out = out;
    }

    @Override
    public List<Row> contents() {
        return row;
    }

    /** The row arrives as a context partition starts. An on-demand query only looks at it. */
    @Override
    public void start() {
        if (scope.runsInContext()) {
            // Once the statement's other parts have started too.
            Dispatcher dispatcher = scope.dispatcher();
            dispatcher.announce(
                    new Dispatcher.Step(dispatcher.depth() + 1, () -> out.update(row, List.of()), scope), null);
        }
    }

    @Override
    public void save(StateWriter writer) {
        // The row has no values.
    }

    @Override
    public void restore(StateReader in) {
        // It has arrived before.
    }
}
