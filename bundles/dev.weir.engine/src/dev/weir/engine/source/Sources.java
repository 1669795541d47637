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
            case Source.Contained contained ->
                Subscription.of(scope, contained.parent(), phase, new ContainedRows(contained, scope, out));
            case Source.Matches matches -> new PatternRunner(matches, scope, out);
            case Source.Query query -> throw new IllegalArgumentException("Only a join can run a look-up.");
            case Source.Store store -> new StoreReader(store, scope, phase, out);
        };
    }
}
