package dev.weir.flink.task;

import dev.weir.api.EventType;
import dev.weir.api.Input;
import dev.weir.api.Row;
import dev.weir.api.RowListener;
import dev.weir.api.RowWriter;
import dev.weir.cluster.RulesJob;
import dev.weir.engine.Engine;
import dev.weir.engine.EngineOptions;
import dev.weir.engine.RestoreReport;
import dev.weir.engine.Rows;
import dev.weir.flink.shuffle.Event;
import dev.weir.flink.shuffle.Inlet;
import dev.weir.flink.shuffle.Keys;
import dev.weir.plan.ModulePlan;
import dev.weir.plan.Statement;
import dev.weir.plan.network.Ordering;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Runs a stage's statements, with an engine for each key group. A task's engines share their generated classes. */
@SuppressWarnings("NullAway.Init")
public final class RulesWork implements Work {
    private static final long serialVersionUID = 1L;

    /** Generations that an event may have behind it from other stages and processors. */
    private static final int UPSTREAM_GENERATIONS = 8;

    private final StagePlan plan;
    private transient Step step;
    private transient Task task;
    private transient Engine ancestor;
    private transient Set<Integer> pinnedGroups;
    private transient Map<String, Integer> inletOfStream;
    private transient Set<String> reportedResets;
    private transient boolean firing;
    private transient boolean restoring;

    public RulesWork(StagePlan plan) {
        this.plan = plan;
    }

    @Override
    public void open(Step newStep, Task newTask) {
        step = newStep;
        task = newTask;
        EngineOptions options = EngineOptions.defaults()
                .withClasses(task.classes())
                .withZone(plan.settings().zone())
                .withAudit((statement, audited) -> task.warn("audit " + statement + ": " + audited))
                .withFailures(failure -> report(String.valueOf(failure.getMessage())));
        if (plan.settings().stepBudget() > 0) {
            options = options.withStepBudget(Math.clamp(plan.settings().stepBudget(), 1, Integer.MAX_VALUE));
        }
        ancestor = Engine.start(new ModulePlan(List.of(), List.of()), options, 0);
        pinnedGroups = plan.stage().pins().values().stream()
                .map(key -> Keys.groupOf(key, task.keyGroups()))
                .collect(Collectors.toSet());
        inletOfStream = new HashMap<>();
        for (String stream : plan.stage().inputs().keySet()) {
            EventType type = plan.stage().module().eventType(stream).orElseThrow();
            inletOfStream.put(stream, plan.inlets().indexOf(new Inlet(stream, type)));
        }
        reportedResets = new HashSet<>();
    }

    @Override
    public boolean runsWithoutEvents(int keyGroup) {
        return plan.stage().isSingle() || pinnedGroups.contains(keyGroup);
    }

    @Override
    public boolean eventsStepTheClock() {
        return plan.settings().eventsStepTheClock();
    }

    @Override
    public OptionalLong idleLeadMs() {
        Ordering ordering = plan.settings().ordering();
        return ordering.idleAfterMs() == 0
                ? OptionalLong.empty()
                : OptionalLong.of(ordering.idleAfterMs() - ordering.maxDelayMs());
    }

    @Override
    public Worker start(int keyGroup, long nowMs) {
        return host(newEngine(keyGroup, nowMs));
    }

    /** What statements insert as they start went out when the job first did. */
    @Override
    public Worker restore(int keyGroup, long nowMs, byte[] saved) {
        restoring = true;
        Engine engine = newEngine(keyGroup, nowMs);
        RestoreReport report = engine.restore(saved);
        restoring = false;
        report.reset().stream()
                .filter(reportedResets::add)
                .forEach(name -> task.warn("'" + name + "' has changed, so some of its state starts afresh."));
        return host(engine);
    }

    private Engine newEngine(int keyGroup, long nowMs) {
        ModulePlan module = plan.stage().moduleFor(key -> Keys.groupOf(key, task.keyGroups()) == keyGroup);
        return ancestor.sibling(module, nowMs, (from, stream, event) -> !restoring && divert(from, stream, event));
    }

    private Worker host(Engine engine) {
        for (Statement statement : engine.plan().statements()) {
            if (plan.rowPorts().get(statement.name()) instanceof Integer port) {
                engine.addListener(statement.name(), new Output(port, rankOf(statement)));
            }
        }
        return new Hosted(engine);
    }

    /**
     * Takes inserted events out of the engine's own queue, so that they are in one order with those of earlier stages.
     * A chain of inserts that has come round in a loop stays with the engine, which has a budget for that.
     */
    private boolean divert(Statement from, String stream, Row event) {
        int rank = rank(rankOf(from));
        if (plan.streamPorts().get(stream) instanceof Integer port) {
            step.emit(port, event, false, rank);
        }
        if (inletOfStream.get(stream) instanceof Integer inlet) {
            if (step.cause().generation() > plan.ranks().size() + UPSTREAM_GENERATIONS) {
                return false;
            }
            step.queue(inlet, event, rank);
        }
        return true;
    }

    private StagePlan.Rank rankOf(Statement statement) {
        return Objects.requireNonNull(plan.ranks().get(statement.name()));
    }

    private int rank(StagePlan.Rank rank) {
        return firing ? rank.onTimer() : rank.onEvent();
    }

    private void report(String message) {
        if (plan.settings().notes() instanceof StagePlan.Notes notes) {
            note(notes.failurePort(), RulesJob.FAILURE, message);
        } else {
            task.report(message);
        }
    }

    private void note(int port, EventType type, Object... values) {
        RowWriter row = Rows.writer(type);
        for (int column = 0; column < values.length; column++) {
            row.set(column, values[column]);
        }
        step.emit(port, row, false, plan.ranks().size());
    }

    private final class Output implements RowListener {
        private final int port;
        private final StagePlan.Rank rank;

        Output(int port, StagePlan.Rank rank) {
            this.port = port;
            this.rank = rank;
        }

        @Override
        public void onInsert(Row row) {
            emit(row, false);
        }

        @Override
        public void onRemove(Row row) {
            emit(row, true);
        }

        /** A single engine has no listeners yet while it starts. */
        private void emit(Row row, boolean removal) {
            if (!step.cause().isOfStart()) {
                step.emit(port, row, removal, rank(rank));
            }
        }
    }

    private final class Hosted implements Worker {
        private final Engine engine;
        private final @Nullable Input[] inputs = new Input[plan.inlets().size()];

        Hosted(Engine engine) {
            this.engine = engine;
        }

        @Override
        public void accept(Event event) {
            long timeMs = event.stamp().timeMs();
            if (timeMs > engine.nowMs()) {
                engine.advanceTo(timeMs);
            }
            Input input = inputs[event.port()];
            if (input == null) {
                input = engine.input(plan.inlets().get(event.port()).name());
                inputs[event.port()] = input;
            }
            try {
                input.send(event.row());
            } catch (IllegalArgumentException | StackOverflowError e) {
                report("Cannot process " + event.row() + ": " + e);
            }
        }

        @Override
        public long nextTimerMs() {
            return engine.nextTimerMs();
        }

        @Override
        public void advanceTo(long timeMs) {
            firing = true;
            engine.advanceTo(timeMs);
            firing = false;
        }

        @Override
        public void finish() {
            if (plan.settings().notes() instanceof StagePlan.Notes notes) {
                if (engine.nextTimerMs() != Long.MAX_VALUE) {
                    note(notes.timerPort(), RulesJob.TIMER, engine.nextTimerMs());
                }
                notes.batched().stream()
                        .filter(name -> engine.plan().statement(name).isPresent())
                        .forEach(name -> note(
                                notes.heldPort(),
                                RulesJob.HELD,
                                name,
                                engine.retained(name).size()));
            }
        }

        /** The engine's clock may lag, since it moves only for its own events and timers. */
        @Override
        public byte[] save(long nowMs) {
            engine.advanceTo(Math.min(nowMs, engine.nextTimerMs() - 1));
            return engine.save();
        }
    }
}
