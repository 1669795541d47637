package dev.weir.engine.window;

import dev.weir.api.Row;
import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.rows.RowFactory;
import dev.weir.engine.rows.RowQueue;
import dev.weir.engine.runtime.VariableWatch;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.state.Stateful;
import dev.weir.plan.Window;

/** The condition of {@code #expr} or {@code #expr_batch}, with its aggregates over the window's rows. */
final class WindowCondition implements Stateful {
    private final Window.Condition plan;
    private final WindowSite site;
    private final RowFactory facts;
    private final VariableWatch variables;
    private Aggregator[] aggregates;

    /** @param recheck called when a variable that the condition reads has changed */
    WindowCondition(Window.Condition plan, WindowSite site, Runnable recheck) {
        this.plan = plan;
        this.site = site;
        facts = site.compiler()
                .once("facts", plan, () -> site.compiler().rows(Window.Condition.factsType(site.type())));
        aggregates = site.compiler().aggregators(plan.aggregates()).get();
        variables = new VariableWatch(plan, site.scope(), () -> true, recheck);
    }

    void count(Row row, int sign) {
        Frame frame = site.scope().frame();
        frame.slots[site.slot()] = row;
        frame.element = row;
        site.compiler().accumulator(plan.aggregates()).apply(frame, aggregates, sign);
    }

    void reset() {
        aggregates = site.compiler().aggregators(plan.aggregates()).get();
    }

    /** @param subject the row whose properties the condition reads */
    boolean holds(RowQueue rows, Row subject, int expired) {
        Frame frame = site.scope().frame();
        frame.slots[site.slot()] = subject;
        frame.slots[plan.slot()] =
                facts.rowOf(rows.size(), expired, rows.oldestStamp(), rows.newestStamp(), rows.oldest(), rows.newest());
        frame.group = aggregates;
        return site.scope().holds(site.compiler().condition(plan.test()));
    }

    @Override
    public void start() {
        variables.start();
    }

    @Override
    public void save(StateWriter out) {
        Aggregator.saveAll(aggregates, out);
        variables.save(out);
    }

    @Override
    public void restore(StateReader in) {
        Aggregator.restoreAll(aggregates, in);
        variables.restore(in);
    }

    @Override
    public void stop() {
        variables.stop();
    }
}
