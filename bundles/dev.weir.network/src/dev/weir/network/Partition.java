package dev.weir.network;

import static java.util.Objects.requireNonNull;

import dev.weir.api.EventType;
import dev.weir.api.Explanation;
import dev.weir.api.Input;
import dev.weir.api.Row;
import dev.weir.engine.Engine;
import dev.weir.engine.EngineOptions;
import dev.weir.engine.EventOrder;
import dev.weir.engine.RestoreReport;
import dev.weir.engine.RuleException;
import dev.weir.engine.StatementStatus;
import dev.weir.latency.Journey;
import dev.weir.network.journal.SavedState;
import dev.weir.plan.Body;
import dev.weir.plan.Statement;
import dev.weir.plan.network.ProcessorPlan;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One engine of a processor, and the lock by which threads take turns in it. */
final class Partition implements EventOrder.Target {
    private static final Duration BRIEFLY = Duration.ofMillis(200);

    private final ProcessorNode processor;
    private final ProcessorPlan plan;
    private final EngineOptions options;
    private final ReentrantLock lock = new ReentrantLock();
    private final Journey timerJourney = new Journey();
    private final Set<String> listenedTo = new HashSet<>();
    private final Set<String> switchedOff = new HashSet<>();
    private final @Nullable Input[] inputs;
    private final StatementTimer timer = new StatementTimer(() -> passage().journey());
    private final @Nullable EventOrder order;
    private Engine engine;
    private Tracing tracing;
    private long turnWallMs;
    private volatile int waiting;
    private boolean awaitsFirstTime;
    private boolean restored;
    private @Nullable Passage passage;
    private volatile boolean stale = true;
    private volatile long nextTimerMs = Long.MAX_VALUE;
    private volatile Sizing sizing = Sizing.none();

    Partition(ProcessorNode processor, ProcessorPlan plan, EngineOptions options) {
        this.processor = processor;
        this.plan = plan;
        this.options = options;
        inputs = new Input[plan.module().eventTypes().size()];
        awaitsFirstTime = plan.timeField() != null;
        List<String> types =
                plan.module().eventTypes().stream().map(EventType::name).toList();
        order = awaitsFirstTime ? new EventOrder(plan.ordering(), types, processor.sources(), this) : null;
        engine = Engine.start(plan.module(), options, awaitsFirstTime ? 0 : processor.graph.startMs());
        tracing = new Tracing(engine, options, null);
        try {
            // The first save works out the keys of the state, which a redeployment must not do while events wait.
            engine.save();
        } catch (RuleException unsaveable) {
            // That is no reason not to run. A redeployment reports it.
        }
    }

    void lock() {
        lock.lock();
    }

    void unlock() {
        long earlierMs = nextTimerMs;
        long dueMs = engine.nextTimerMs();
        if (order != null) {
            dueMs = order.nextWakeMs(dueMs);
            waiting = order.size();
        }
        if (dueMs != earlierMs) {
            nextTimerMs = dueMs;
        }
        passage = null;
        lock.unlock();
        if (dueMs < earlierMs) {
            processor.graph.site().timers.wake();
        }
    }

    /** By the wall clock; {@link Long#MAX_VALUE} if no timer waits for that. */
    long nextTimerMs() {
        return nextTimerMs;
    }

    /** Takes a turn with no event, which fires what is due. */
    void fireTimers(Passage entering) {
        if (order != null) {
            // A source that an output holds up is not idle. The turn is then overdue, which tells the order so.
            entering.yieldTurn();
            processor.graph.adapters().forEach(AdapterHost::awaitWrite);
        }
        try {
            entering.enter(this);
        } catch (RuntimeException | StackOverflowError | LinkageError e) {
            processor.graph.site().faults.report(plan.name(), null, e, null);
        } finally {
            entering.leave(this);
        }
    }

    /** Says that listeners or switches have changed. They are applied at the start of the next turn. */
    void invalidate() {
        stale = true;
    }

    /** Begins a turn: applies what has changed, and fires the timers that are due. */
    void catchUp(Passage entering) {
        passage = entering;
        if (stale) {
            refresh();
        }
        long nowMs = entering.nowMs();
        if (order != null) {
            turnWallMs = nowMs;
            if (order.nextWakeMs(engine.nextTimerMs()) <= nowMs) {
                entering.detour(timerJourney, processor.station, () -> order.wake(nowMs));
            }
        } else if (engine.nextTimerMs() <= nowMs) {
            entering.detour(timerJourney, processor.station, () -> fire(nowMs));
        } else {
            engine.advanceTo(nowMs);
        }
    }

    private void refresh() {
        stale = false;
        for (Statement statement : plan.module().statements()) {
            String name = statement.name();
            Exit exit = processor.exitOf(name);
            if (exit != null && exit.isInUse() && listenedTo.add(name)) {
                engine.addListener(name, new StatementOutput(this, statement, exit));
            }
            boolean off = processor.isOff(name);
            if (off ? switchedOff.add(name) : switchedOff.remove(name)) {
                engine.setEnabled(name, !off);
                tracing.noteChange();
            }
            tracing.trace(name, processor.traced().getOrDefault(name, 0));
        }
    }

    /** Notes that the engine has switched a statement off by itself. */
    void noteStopped(String statement) {
        if (lock.isHeldByCurrentThread()) {
            switchedOff.add(statement);
        }
    }

    /** Takes an event in a processor whose events drive the clock. Returns false if it is late. */
    boolean offer(Passage sender, int source, int type, Row event, long timeMs) {
        serve(sender);
        return requireNonNull(order).offer(source, type, event, timeMs, turnWallMs);
    }

    /** Processes the events that wait to be put in order, since no more will come. */
    void releaseWaiting(Passage entering) {
        if (order != null) {
            locked(Waiting.PATIENCE, () -> {
                catchUp(entering);
                entering.detour(timerJourney, processor.station, order::flush);
                return order;
            });
        }
    }

    /** How many events waited to be put in order at the end of the last turn. */
    int waiting() {
        return waiting;
    }

    @Override
    public void send(int type, Row event) {
        try {
            send(passage(), type, event);
        } catch (RuntimeException | StackOverflowError | LinkageError e) {
            processor.graph.site().faults.report(plan.name(), null, e, event);
        }
    }

    void send(Passage sender, int type, Row event) {
        serve(sender);
        Input input = inputs[type];
        if (input == null) {
            input = engine.input(plan.module().eventTypes().get(type).name());
            inputs[type] = input;
        }
        tracing.noteEvent(type, event);
        if (sender.journey().isTraced()) {
            engine.probe(timer);
            try {
                input.send(event);
            } finally {
                engine.probe(null);
            }
        } else {
            input.send(event);
        }
    }

    private void fire(long nowMs) {
        engine.probe(passage().journey().isTraced() ? timer : null);
        try {
            engine.advanceTo(nowMs);
        } finally {
            engine.probe(null);
        }
    }

    /** Whose turn it is. */
    Passage passage() {
        return requireNonNull(passage);
    }

    void serve(Passage next) {
        // A reference store costs a collector's barrier, and the passage seldom changes.
        if (passage != next) {
            passage = next;
        }
    }

    StatementTimer timer() {
        return timer;
    }

    /** Empty unless the statement is being traced. */
    List<Explanation> why(String statement) {
        return inTurn(() -> {
            refresh();
            return tracing.why(statement);
        });
    }

    /** Moves a clock that events drive. */
    @Override
    public void advanceTo(long timeMs) {
        if (awaitsFirstTime) {
            startAt(timeMs);
        }
        engine.advanceTo(timeMs);
    }

    private void startAt(long timeMs) {
        awaitsFirstTime = false;
        byte[] preloaded = preloadedAt(timeMs);
        engine = Engine.start(plan.module(), options, timeMs);
        if (preloaded != null) {
            engine.restore(preloaded);
        }
        tracing = new Tracing(engine, options, preloaded);
        Arrays.fill(inputs, null);
        listenedTo.clear();
        switchedOff.clear();
        refresh();
    }

    private byte @Nullable [] preloadedAt(long timeMs) {
        try {
            return Preloaded.stateAt(timeMs, engine, options);
        } catch (RuleException e) {
            String message = "The rows from before the first event are gone: " + e.getMessage();
            processor.graph.site().faults.report(plan.name(), null, message, null);
            return null;
        }
    }

    List<Row> query(Passage asking, Statement query) {
        return inTurn(() -> {
            catchUp(asking);
            if (!(query.body() instanceof Body.Select)) {
                tracing.noteChange();
            }
            return rowsOf(query);
        });
    }

    /** Answers a query that only reads, and leaves the clock where it is. */
    List<Row> select(Statement query) {
        return inTurn(() -> rowsOf(query));
    }

    private List<Row> rowsOf(Statement query) {
        return engine.query(query).stream().map(Row::retain).toList();
    }

    SavedState.Partition save() {
        return inTurn(() -> new SavedState.Partition(engine.save(), saveOrder()));
    }

    /** See {@link Engine#saveLater}. */
    Supplier<SavedState.Partition> saveLater() {
        return inTurn(() -> {
            Supplier<byte[]> state = engine.saveLater();
            byte[] waitingEvents = saveOrder();
            return () -> new SavedState.Partition(state.get(), waitingEvents);
        });
    }

    private byte[] saveOrder() {
        return order == null ? new byte[0] : order.save();
    }

    /** Takes over the state of a partition of the previous deployment, or of an earlier run. */
    RestoreReport restore(SavedState.Partition saved) {
        if (order != null) {
            order.restore(saved.order(), options.classes());
            awaitsFirstTime = !order.hasStarted();
        }
        RestoreReport report = engine.restore(saved.engine());
        restored = true;
        tracing = new Tracing(engine, options, saved.engine());
        plan.module().statements().forEach(statement -> engine.setEnabled(statement.name(), true));
        return report;
    }

    /** Takes the state of the statements that had none to restore from a twin of this partition, and returns them. */
    List<String> fill(SavedState.Partition twin) {
        if (!restored) {
            return restore(twin).kept();
        }
        tracing.noteChange();
        return engine.fill(twin.engine());
    }

    /** Has the first timer noticed, once the state is in place. */
    void arm() {
        lock();
        unlock();
    }

    /** The statements' counters, or the last known ones if the state is large or the processor is busy. */
    List<StatementStatus> statements() {
        if (sizing.isStale()) {
            locked(BRIEFLY, () -> Sizing.of(engine)).ifPresent(fresh -> sizing = fresh);
        }
        return sizing.statements();
    }

    private <T> Optional<T> locked(Duration patience, Supplier<T> work) {
        try {
            if (!lock.tryLock(patience.toNanos(), TimeUnit.NANOSECONDS)) {
                return Optional.empty();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        }
        try {
            return Optional.of(work.get());
        } finally {
            unlock();
        }
    }

    private <T> T inTurn(Supplier<T> work) {
        return locked(Waiting.PATIENCE, work)
                .orElseThrow(() -> new NetworkException(
                        "The processor '" + plan.name() + "' is held by an event that does not finish."));
    }
}
