package dev.weir.engine.select;

import dev.weir.api.Row;
import dev.weir.engine.runtime.Assignments;
import dev.weir.engine.runtime.Reason;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.state.Stateful;
import dev.weir.engine.time.Span;
import dev.weir.plan.OutputRate;
import org.jspecify.annotations.Nullable;

/** An {@code output} clause: its {@code after} part, its trigger, and the policy that says what goes out. */
public final class RateLimiter implements Stateful, Reason.Source {
    private final OutputRate plan;
    private final Selector selector;
    private final Outlet outlet;
    private final OutputPolicy policy;
    /** Only where all streams are tables, so that no step will ever come to start the clock or feed the aggregates. */
    private final @Nullable Runnable recount;

    private final Scope scope;
    private final OutputTrigger trigger;
    private long silentUntilMs = Long.MIN_VALUE;
    private long rowsToWithhold = -1;
    private long eventsInAtLastStep = -1;

    RateLimiter(
            OutputRate plan,
            Selector selector,
            Outlet outlet,
            OutputPolicy policy,
            @Nullable Runnable recount,
            Scope scope) {
        this.recount = recount;
        this.plan = plan;
        this.selector = selector;
        this.outlet = outlet;
        this.policy = policy;
        this.scope = scope;
        trigger = new OutputTrigger(policy.needsTrigger() ? plan.trigger() : null, scope, this::flush);
        OutputRate.When atEnd = plan.atEnd();
        if (atEnd != null) {
            scope.atEndOfPartition(() -> {
                if (OutputCondition.holds(atEnd, scope, trigger.counters())) {
                    flush();
                    Assignments.toVariables(atEnd.then(), scope);
                }
            });
        }
    }

    /** Whether the event that the statement took last got this far. */
    public boolean tookLastStep() {
        return eventsInAtLastStep == scope.statement().eventsIn();
    }

    @Override
    public Reason holdUp(Row event) {
        if (rowsToWithhold >= 0 || scope.nowMs() < silentUntilMs) {
            return new Reason("output", "withheld by 'output after'");
        }
        String wait = plan.kind() == OutputRate.Kind.FIRST
                ? "not the first of its interval"
                : plan.trigger() == null ? "held until its partition ends" : "held for the next output";
        return new Reason("output", wait + trigger.progress());
    }

    /** @param events the step before a rollup has repeated it for each level */
    void update(Delta delta, Delta events) {
        eventsInAtLastStep = scope.statement().eventsIn();
        if (plan.trigger() == null && plan.atEnd() == null) {
            Results results = selector.process(delta);
            if (!withholds(results.inserted.size())) {
                outlet.emit(results);
            }
        } else if (!withholds(events.inserted().size())) {
            outlet.emit(policy.accept(delta));
            if (policy.lastStepCounts()) {
                trigger.count(events);
            }
        } else if (policy.collectsWhileWithheld()) {
            policy.accept(delta);
        } else {
            selector.process(delta);
        }
    }

    private boolean withholds(int rows) {
        rowsToWithhold = Math.max(-1, rowsToWithhold - rows);
        return rowsToWithhold >= 0 || scope.nowMs() < silentUntilMs;
    }

    private void flush() {
        if (recount != null && plan.kind() == OutputRate.Kind.SNAPSHOT) {
            recount.run();
        }
        Results results = policy.flush();
        if (!withholds(0)) {
            outlet.emit(results);
        }
    }

    @Override
    public void start() {
        if (plan.afterPeriod() != null) {
            silentUntilMs = new Span(plan.afterPeriod(), scope).after(scope.nowMs());
        }
        if (plan.afterEvents() != null) {
            rowsToWithhold = scope.count(plan.afterEvents(), 0);
        }
        trigger.start();
        if (recount != null) {
            trigger.startClock();
        }
    }

    @Override
    public void save(StateWriter out) {
        out.writeLong(silentUntilMs);
        out.writeLong(rowsToWithhold);
        trigger.save(out);
        policy.save(out);
    }

    @Override
    public void restore(StateReader in) {
        silentUntilMs = in.readLong();
        rowsToWithhold = in.readLong();
        trigger.restore(in);
        policy.restore(in);
    }

    @Override
    public void stop() {
        trigger.stop();
    }
}
