package dev.weir.engine.source;

import dev.weir.engine.filter.Subscription;
import dev.weir.engine.runtime.Receiver;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.state.Stateful;
import dev.weir.plan.Source;
import java.util.List;

/** Passes on each new row of a statistic as an event. The statistic is a part of its own, which the scope looks after. */
final class StatisticRows implements Stateful {
    StatisticRows(Source.Derived plan, Scope scope, Subscription.Phase phase, Receiver out) {
        new StreamRunner(
                plan.stream(),
                scope,
                phase,
                (inserted, removed) -> inserted.forEach(row -> out.update(List.of(row), List.of())));
    }

    @Override
    public void save(StateWriter out) {
        // It holds nothing.
    }

    @Override
    public void restore(StateReader in) {
        // Nothing was saved.
    }
}
