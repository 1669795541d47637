package dev.weir.engine.pattern;

import dev.weir.api.Row;
import dev.weir.engine.filter.Subscription;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.plan.Pattern;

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
        if (!subscription.isOpen()) {
            return;
        }
        if (!repeats()) {
            quit();
        }
        int tag = runner.tagOf(plan.events().slot());
        parent.onMatch(this, tag < 0 ? begin : begin.with(tag, event), !repeats());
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
