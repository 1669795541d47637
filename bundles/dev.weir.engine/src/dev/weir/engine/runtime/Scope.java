package dev.weir.engine.runtime;

import dev.weir.api.Row;
import dev.weir.engine.RuleException;
import dev.weir.engine.codegen.Compiler;
import dev.weir.engine.eval.Condition;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.state.Stateful;
import dev.weir.engine.time.Timer;
import dev.weir.plan.Body;
import dev.weir.plan.Context;
import dev.weir.plan.Expr;
import dev.weir.plan.Source;
import dev.weir.plan.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One running copy of a statement: the only one, or that of a context partition. Operators get from it all that they
 * need of the engine, and register with it the parts that hold state.
 */
public final class Scope {
    /** A part's saved state is restored only into a part with the same fingerprint. */
    public record Part(Stateful state, LongSupplier fingerprint) {}

    private static final int SEQUENCE_BITS = 44;
    private static final long LATE_TIMERS = 1L << 61;
    private static final long TIMERS_AFTER_START = 1L << 62;

    private final RunningStatement statement;
    private final Partition partition;
    private final Dispatcher dispatcher;
    private Frame frame;
    private final long sequence;
    private final long order;
    private final boolean dropsEvents;
    private final List<Part> parts = new ArrayList<>(2);
    private final List<Runnable> endOfPartition = new ArrayList<>(0);
    private final List<Supplier<List<Row>>> holdings = new ArrayList<>(1);
    private @Nullable Function<@Nullable Row, Stream<Row>> newestFirst;
    private Runnable[] endOfStep = {};
    private @Nullable Supplier<List<Row>> result;

    private @Nullable Runnable finisher;
    private @Nullable Runnable atStart;
    private long timerDelay;

    public Scope(RunningStatement statement, Partition partition) {
        this.statement = statement;
        this.partition = partition;
        dispatcher = partition.dispatcher();
        Statement plan = statement.plan();
        frame = new Frame(
                Math.max(plan.slots(), partition.properties().size()),
                plan.subqueries().size(),
                partition);
        sequence = dispatcher().nextSequence();
        order = (long) statement.rank() << SEQUENCE_BITS | sequence & ((1L << SEQUENCE_BITS) - 1);
        dropsEvents = plan.drop();
        showContext(partition.properties());
    }

    public RunningStatement statement() {
        return statement;
    }

    public Partition partition() {
        return partition;
    }

    public Dispatcher dispatcher() {
        return dispatcher;
    }

    public Compiler compiler() {
        return statement.compiler();
    }

    public Frame frame() {
        return frame;
    }

    /** Replaces the frame, before any operator is built, with one that other statements use too. */
    public void share(Frame shared) {
        frame = shared;
    }

    public long nowMs() {
        return dispatcher.nowMs();
    }

    public long sequence() {
        return sequence;
    }

    /** Copies get an event in this order: by their statement's rank, then by age. */
    public long order() {
        return order;
    }

    /**
     * As {@link #order}, for a subscription to these events. As in Esper, the end of a partition gets an event after all
     * statements if its context is nested, or is keyed and takes any event of the type for the end.
     */
    public long eventOrder(Source.Events events) {
        boolean last = statement.plan().body() instanceof Body.CreateContext context
                && partition.isEndedBy(this)
                && (context.levels().size() > 1
                        || context.levels().getFirst() instanceof Context.Keyed && events.filter() == null);
        return last ? order | 1L << 62 : order;
    }

    public boolean dropsEvents() {
        return dropsEvents;
    }

    /** False outside all contexts, and for an on-demand query, which only visits a partition. */
    public boolean runsInContext() {
        return statement.plan().context() != null && partition.scopes().contains(this);
    }

    public void showContext(List<Row> properties) {
        for (int level = 0; level < properties.size(); level++) {
            frame.slots[level] = properties.get(level);
        }
    }

    public Timer timer(Runnable callback) {
        return new Timer(dispatcher().timers(), this, nextTimerSequence(), callback);
    }

    /** A number for a timer, above those of all that it is to fire after if they are due together. */
    public long nextTimerSequence() {
        return dispatcher().nextSequence() + timerDelay;
    }

    /**
     * Builds operators whose timers fire, as those of Esper's subqueries do, after the ones that the statement starts with
     * and before the ones that it makes later.
     */
    public void withLateTimers(Runnable build) {
        timerDelay = LATE_TIMERS;
        build.run();
        timerDelay = 0;
    }

    public @Nullable Object evaluate(Expr expr) {
        return expr instanceof Expr.Constant constant
                ? constant.value()
                : compiler().value(expr).get(frame);
    }

    /** The value of a size or a count, which must be at least {@code minimum}. */
    public int count(Expr expr, int minimum) {
        Object value = evaluate(expr);
        if (value instanceof Number number && number.intValue() >= minimum) {
            return number.intValue();
        }
        throw new RuleException("A size or count is " + value + ". It must be at least " + minimum + ".");
    }

    /** Sends a row to a stream, named window or table. */
    public void insert(String target, Row row) {
        if (!statement.isEnabled()) {
            return;
        }
        // A copy, since operators tell rows apart by identity and the same one may be inserted twice.
        EventStream stream = dispatcher().findStream(target);
        if (stream != null) {
            dispatcher().insertIntoStream(stream, ((BaseRow) row).copy(), this);
        } else {
            partition.targets(target).forEach(each -> each.insert(((BaseRow) row).copy(), this));
        }
    }

    /** Runs something, and reports rather than throws a failure. */
    public void guarded(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            fail(e);
        }
    }

    /** Tests a condition. One that fails is reported and counts as false. */
    public boolean holds(Condition condition) {
        try {
            return condition.test(frame);
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            fail(e);
            return false;
        }
    }

    /** Reports a failure, with the first event in the frame as the likely culprit. */
    public void fail(Throwable cause) {
        Optional<Object> event = Arrays.stream(frame.slots)
                .skip(partition.properties().size())
                .filter(Row.class::isInstance)
                .findFirst();
        statement.fail((Row) event.orElse(null), cause);
    }

    /** Runs this after each event or clock step has reached all of the statement's streams. */
    public void atEndOfStep(Runnable work) {
        endOfStep = Arrays.copyOf(endOfStep, endOfStep.length + 1);
        endOfStep[endOfStep.length - 1] = work;
    }

    /** {@link #finishStep} as an object, made once. */
    public Runnable finisher() {
        if (finisher == null) {
            finisher = this::finishStep;
        }
        return finisher;
    }

    public void finishStep() {
        for (Runnable work : endOfStep) {
            guarded(work);
        }
    }

    /** Runs this once its parts have started, but not after a restore. */
    public void atStart(Runnable work) {
        Runnable earlier = atStart;
        atStart = earlier == null ? work : () -> List.of(earlier, work).forEach(this::guarded);
    }

    public void atEndOfPartition(Runnable work) {
        endOfPartition.add(work);
    }

    void finishPartition() {
        endOfPartition.forEach(this::guarded);
    }

    /** @param shapedBy the plan nodes that decide what the part holds, the one that it belongs to first */
    public <T extends Stateful> T addPart(T state, @Nullable Object... shapedBy) {
        String role = "part " + parts.size();
        parts.add(new Part(
                state,
                () -> compiler()
                        .once(role, statement, () -> partition.fingerprints().of(statement.plan(), shapedBy))));
        return state;
    }

    public List<Part> parts() {
        return parts;
    }

    /** Registers what one of the statement's windows holds, for users to look at. */
    public void addHolding(Supplier<List<Row>> rows) {
        holdings.add(rows);
    }

    /** Registers a cheaper way to the newest rows than copying them all. */
    public void setNewestFirst(Function<@Nullable Row, Stream<Row>> rows) {
        newestFirst = rows;
    }

    /** The rows of the statement's only window, for a caller that wants a few, close to the given one. */
    public Stream<Row> newestFirst(@Nullable Row near) {
        return newestFirst == null ? retained().reversed().stream() : newestFirst.apply(near);
    }

    public List<Row> retained() {
        return holdings.stream().flatMap(rows -> rows.get().stream()).toList();
    }

    /** Registers how to read the statement's result. Without this, it is what the statement holds. */
    public void setResult(Supplier<List<Row>> rows) {
        result = rows;
    }

    public List<Row> currentRows() {
        return result == null ? retained() : result.get();
    }

    public void start() {
        parts.forEach(part -> guarded(part.state()::start));
        if (atStart != null) {
            guarded(atStart);
        }
        markStarted();
        finishStep();
    }

    /** Notes that each part has been started or restored. */
    public void markStarted() {
        timerDelay = TIMERS_AFTER_START;
    }

    public void stop() {
        parts.forEach(part -> part.state().stop());
    }
}
