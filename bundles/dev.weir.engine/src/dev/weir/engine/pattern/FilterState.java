package dev.weir.engine.pattern;

import dev.weir.api.Row;
import dev.weir.engine.filter.Subscription;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.source.ContainedRows;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.plan.Pattern;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Waits for one event or, directly under {@code every}, for each. */
final class FilterState extends State {
    private final Pattern.Filter plan;
    private final Subscription subscription;

    FilterState(Pattern.Filter plan, PatternRunner runner, Parent parent, Match begin) {
        super(runner, parent, begin);
        this.plan = plan;
        subscription = new Subscription(runner.scope, plan.events(), Subscription.Phase.MAIN, true) {
            @Override
            public void deliver(BaseRow row) {
                runner.offer(FilterState.this, row);
            }

            @Override
            protected void prepareFrame() {
                runner.bind(begin);
            }

            @Override
            protected boolean yieldsToFiltered() {
                return super.yieldsToFiltered() || runner.hasNarrower(plan);
            }
        };
    }

    int consumeLevel() {
        return plan.consume();
    }

    @Override
    boolean repeats() {
        return parent instanceof EveryState;
    }

    void take(Row event) {
        Object tagged = subscription.isOpen() ? tagged(event) : null;
        if (tagged == null) {
            return;
        }
        if (!repeats()) {
            quit();
        }
        int tag = runner.tagOf((plan.contained() == null ? plan.events() : plan.contained()).slot());
        parent.onMatch(this, tag < 0 ? begin : begin.with(tag, tagged), !repeats());
    }

    /** The event, or the array of those inside it; null if it has no such array. */
    private @Nullable Object tagged(Row event) {
        if (plan.contained() == null) {
            return event;
        }
        runner.bind(begin);
        List<Row> inside = new ContainedRows(plan.contained(), runner.scope).of(event);
        return inside == null ? null : inside.toArray();
    }

    @Override
    void start() {
        subscription.start();
    }

    @Override
    void quit() {
        subscription.stop();
    }

    @Override
    void save(StateWriter out) {
        out.writeLong(subscription.sequence());
    }

    @Override
    void restore(StateReader in) {
        subscription.open(in.readLong());
    }

    @Override
    String awaited() {
        runner.bind(begin);
        return Waiting.describe(plan.events(), runner.scope);
    }
}
