package dev.weir.engine.select;

import dev.weir.engine.runtime.Assignments;
import dev.weir.engine.runtime.Reason;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.runtime.VariableWatch;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.state.Stateful;
import dev.weir.engine.time.Crontab;
import dev.weir.engine.time.Span;
import dev.weir.engine.time.Timer;
import dev.weir.plan.Expr;
import dev.weir.plan.OutputRate;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decides when an {@code output} clause's interval ends. Periods and schedules start with the first step. */
final class OutputTrigger implements Stateful {
    private final OutputRate.@Nullable Trigger plan;
    private final Scope scope;
    private final Runnable output;
    private final Timer timer;
    private final @Nullable VariableWatch variables;

    private @Nullable Long referenceMs;
    private long lastOutputMs;
    private int inserted;
    private int removed;
    private int insertedInAll;
    private int removedInAll;

    OutputTrigger(OutputRate.@Nullable Trigger plan, Scope scope, Runnable output) {
        this.plan = plan;
        this.scope = scope;
        this.output = output;
        timer = scope.timer(() -> {
            setTimer();
            fire();
        });
        if (!scope.statement().plan().subqueries().isEmpty()) {
            scope.withLateTimers(() -> timer.renumber(scope.nextTimerSequence()));
        }
        variables = plan instanceof OutputRate.When when
                ? new VariableWatch(when.condition(), scope, () -> isMetByChange(when), this::fire)
                : null;
    }

    @Nullable
    Object[] counters() {
        return new @Nullable Object[] {inserted, removed, insertedInAll, removedInAll, lastOutputMs};
    }

    /** A period that reads a variable is also measured anew. */
    void startClock() {
        if (!timer.isSet()
                || plan instanceof OutputRate.EveryPeriod every
                        && !(every.period().millis() instanceof Expr.Constant)) {
            setTimer();
        }
    }

    void count(Delta delta) {
        inserted += delta.inserted().size();
        removed += delta.removed().size();
        insertedInAll += delta.inserted().size();
        removedInAll += delta.removed().size();
        startClock();
        boolean due = switch (plan) {
            case OutputRate.EveryCount every ->
                scope.evaluate(every.count()) instanceof Integer count && Math.max(inserted, removed) >= count;
            case OutputRate.When when -> OutputCondition.holds(when, scope, counters());
            case null, default -> false;
        };
        if (due) {
            fire();
            if (plan instanceof OutputRate.When when) {
                Assignments.toVariables(when.then(), scope);
            }
        }
    }

    /** How far the interval has got, as in ", 2 of 3 events". */
    String progress() {
        return plan instanceof OutputRate.EveryCount every
                ? ", " + inserted + " of " + scope.evaluate(every.count()) + " events"
                : Reason.timeLeft(timer, scope);
    }

    /** As in Esper, {@code then set} follows the change at once, though the rows wait for the clock or the next event. */
    private boolean isMetByChange(OutputRate.When when) {
        boolean met = OutputCondition.holds(when, scope, counters());
        if (met) {
            scope.dispatcher().afterStatement(() -> Assignments.toVariables(when.then(), scope), scope);
        }
        return met;
    }

    private void setTimer() {
        if (plan instanceof OutputRate.EveryPeriod every) {
            referenceMs = Objects.requireNonNullElse(referenceMs, scope.nowMs());
            timer.set(new Span(every.period(), scope).nextBoundary(scope.nowMs(), referenceMs));
        } else if (plan instanceof OutputRate.At at) {
            timer.set(new Crontab(at.schedule(), scope).next(scope.nowMs()));
        }
    }

    private void fire() {
        inserted = 0;
        removed = 0;
        lastOutputMs = scope.nowMs();
        output.run();
    }

    @Override
    public void start() {
        lastOutputMs = scope.nowMs();
        if (variables != null) {
            variables.start();
        }
    }

    @Override
    public void save(StateWriter out) {
        timer.save(out);
        out.write(referenceMs);
        out.writeLong(lastOutputMs);
        List.of(inserted, removed, insertedInAll, removedInAll).forEach(out::writeInt);
        if (variables != null) {
            variables.save(out);
        }
    }

    @Override
    public void restore(StateReader in) {
        timer.restore(in);
        referenceMs = (Long) in.read();
        lastOutputMs = in.readLong();
        inserted = in.readInt();
        removed = in.readInt();
        insertedInAll = in.readInt();
        removedInAll = in.readInt();
        if (variables != null) {
            variables.restore(in);
        }
    }

    @Override
    public void stop() {
        timer.stop();
        if (variables != null) {
            variables.stop();
        }
    }
}
