package dev.weir.engine.source;

import dev.weir.engine.filter.Subscription;
import dev.weir.engine.pattern.PatternRunner;
import dev.weir.engine.runtime.Receiver;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.state.Stateful;
import dev.weir.engine.store.StoreReader;
import dev.weir.plan.Source;
import java.util.List;

/** Connects a statement to where its rows come from. */
public final class Sources {
    private Sources() {}

    /** The result can be started again after it was stopped. */
    public static Stateful open(Source source, Scope scope, Subscription.Phase phase, Receiver out) {
        return switch (source) {
            case Source.Events events ->
                Subscription.of(scope, events, phase, row -> out.update(List.of(row), List.of()));
            case Source.Contained contained
            when contained.holdsRows() -> new ContainedInStore(contained, scope, phase, out);
            case Source.Contained contained -> {
                ContainedRows rows = new ContainedRows(contained, scope);
                yield Subscription.of(scope, contained.parent(), phase, parent -> rows.forward(parent, out));
            }
            case Source.Derived derived -> new StatisticRows(derived, scope, phase, out);
            case Source.Nothing nothing -> new EmptyRow(nothing, scope, out);
            case Source.Matches matches -> new PatternRunner(matches, scope, out);
            case Source.Computed computed -> throw new IllegalArgumentException("Only a join can run a look-up.");
            case Source.Query query -> throw new IllegalArgumentException("Only a join can run a look-up.");
            case Source.Store store -> new StoreReader(store, scope, phase, out);
        };
    }
}
