package dev.weir.engine.runtime;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.adapter.Lookups;
import dev.weir.engine.Diversion;
import dev.weir.engine.EngineOptions;
import dev.weir.engine.StatementFailure;
import dev.weir.engine.StatementProbe;
import dev.weir.engine.filter.FilterNode;
import dev.weir.engine.filter.Matches;
import dev.weir.engine.filter.Subscription;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.RowFactories;
import dev.weir.engine.time.TimerQueue;
import dev.weir.plan.ModulePlan;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The engine's loop. It hands each event or clock step to the statements that it concerns, and then works off what
 * they caused: first news from named windows, then inserts into named windows, then inserts into streams.
 */
public final class Dispatcher {
    /**
     * @param depth one more than the {@link #depth} at which it is queued
     * @param reader the statement whose share the work is, if it is to be timed and guarded as such
     */
    public record Step(int depth, Runnable work, @Nullable Scope reader) {}

    private final EngineOptions options;
    private final Map<String, EventStream> streams = new HashMap<>();
    private final Map<String, EventStream> windowStreams = new HashMap<>();
    private final RowFactories factories;
    private final TimerQueue timers = new TimerQueue();
    private final Matches matches = new Matches();
    private final Deque<Step> windowNews = new ArrayDeque<>();
    private final Deque<Step> windowInserts = new ArrayDeque<>();
    private final Deque<Step> streamInserts = new ArrayDeque<>();
    private final List<StatementFailure> failures = new ArrayList<>();
    /** A chain of inserts longer than this has passed through some statement twice. */
    private final int longestChain;

    private List<Observer> observers = List.of();
    private boolean observed;
    private @Nullable StatementProbe probe;
    private Diversion diversion = Diversion.NONE;
    private long nowMs;
    private final Runnable fireTimers = () -> timers.fire(nowMs);
    private long sequence;
    private boolean busy;
    private boolean unsettled;
    private int depth;
    private int stepsInCycles;

    public Dispatcher(ModulePlan plan, RowFactories factories, EngineOptions options, long nowMs) {
        this.options = options;
        this.factories = factories;
        this.nowMs = nowMs;
        this.longestChain = 2 * plan.statements().size();
        plan.eventTypes().forEach(type -> streams.put(type.name(), new EventStream(factories.of(type))));
        Function<String, EventStream> named =
                name -> stream(plan.eventType(name).orElseThrow());
        plan.supertypes()
                .forEach((name, supertypes) -> supertypes.stream().map(named).forEach(named.apply(name)::inherit));
    }

    public Lookups lookups() {
        return options.lookups();
    }

    /** As {@link EngineOptions#rewrites}. */
    public boolean rewrites() {
        return options.rewrites();
    }

    public long nowMs() {
        return nowMs;
    }

    public TimerQueue timers() {
        return timers;
    }

    /** Numbers statement copies, subscriptions and timers in the order of their creation. */
    public long nextSequence() {
        return sequence++;
    }

    public void setObservers(List<Observer> all) {
        observers = all;
        observed = !all.isEmpty();
    }

    public void setDiversion(Diversion newDiversion) {
        diversion = newDiversion;
    }

    public void setProbe(@Nullable StatementProbe newProbe) {
        probe = newProbe;
        matches.setProbe(newProbe);
    }

    /** Does one statement's share of a clock step or of a named window's change. */
    public void work(Scope scope, Runnable work) {
        StatementProbe timing = probe;
        if (timing != null) {
            timing.enter(scope.statement().plan().name());
        }
        scope.guarded(work);
        if (timing != null) {
            timing.exit(scope.statement().plan().name());
        }
    }

    /** Continues from a snapshot. */
    public void resume(long savedNowMs, long savedSequence) {
        nowMs = savedNowMs;
        sequence = savedSequence;
    }

    public @Nullable EventStream findStream(String name) {
        return streams.get(name);
    }

    /** The stream of this type, or for a named window, that of the rows that enter it. */
    public EventStream stream(EventType type) {
        EventStream stream = streams.get(type.name());
        return stream != null
                ? stream
                : windowStreams.computeIfAbsent(type.name(), name -> new EventStream(factories.of(type)));
    }

    /** Offers a row that {@code insert into} sends to a named window to the patterns and contexts that filter on it. */
    public void announceArrival(String window, Row row, List<Partition> owners) {
        EventStream stream = windowStreams.get(window);
        if (stream != null) {
            enqueue(
                    windowNews,
                    () -> observe(observers, row, () -> {
                        stream.index().collect((BaseRow) row, matches);
                        matches.deliverOnlyTo(
                                (BaseRow) row,
                                Map.of(),
                                reader -> reader.scope().partition().sees(window, owners));
                    }));
        }
    }

    /** A row on its way into a named window, after the {@code update istream} statements; null if one drops it. */
    public @Nullable Row intercept(String window, Row row) {
        EventStream stream = windowStreams.get(window);
        return stream == null ? row : stream.intercept((BaseRow) row);
    }

    /** Takes an event from outside. The row may be a reused one. */
    public void send(EventStream stream, BaseRow event) {
        if (busy) {
            BaseRow copy = event.copy();
            enqueue(streamInserts, () -> process(stream, copy));
            return;
        }
        FilterNode start = isPlain(stream) ? stream.index().narrow(event) : stream.index();
        if (start != null) {
            sendFrom(start, stream, event);
        }
    }

    private boolean isPlain(EventStream stream) {
        return stream.isPlain() && !observed;
    }

    private void sendFrom(FilterNode start, EventStream stream, BaseRow event) {
        busy = true;
        try {
            if (isPlain(stream)) {
                start.deliver(event, matches);
            } else {
                process(stream, event);
            }
            if (unsettled) {
                settle();
            }
        } finally {
            busy = false;
        }
    }

    public void advanceTo(long timeMs) {
        while (timers.nextDueMs() <= timeMs && timers.nextDueMs() != Long.MAX_VALUE) {
            nowMs = Math.max(nowMs, timers.nextDueMs());
            run(observed ? () -> observe(observers, null, fireTimers) : fireTimers);
        }
        nowMs = Math.max(nowMs, timeMs);
    }

    /** Does something that may insert events or change named windows, and then all that follows from it. */
    public void run(Runnable work) {
        requireIdle();
        busy = true;
        try {
            work.run();
            settle();
        } finally {
            busy = false;
        }
    }

    public boolean isBusy() {
        return busy;
    }

    public void requireIdle() {
        if (busy) {
            throw new IllegalStateException(
                    "A listener may send events, but not move the clock, query, save or restore. Do that once the engine's call has returned.");
        }
    }

    /** Gives the current event to the statement copies that were started because of it. */
    public void offerToNewScopes(Row event, long firstScope) {
        Matches late = new Matches();
        BaseRow original = ((BaseRow) event).original();
        EventStream stream = streams.get(original.type().name());
        if (stream != null) {
            late.deliverToNewScopes(original, Inheritance.collect(stream, original, late), firstScope);
        }
    }

    /** Gives the current event to some subscriptions ahead of their turn, which the caller must then stop; false if to none. */
    public boolean offerEarly(Row event, Predicate<Subscription> chosen) {
        Matches early = new Matches();
        BaseRow original = ((BaseRow) event).original();
        EventStream stream = streams.get(original.type().name());
        return stream != null && early.deliverOnlyTo(original, Inheritance.collect(stream, original, early), chosen);
    }

    void insertIntoStream(EventStream stream, BaseRow event, Scope from) {
        if (!diversion.take(from.statement().plan(), stream.rows().type().name(), event) && withinBudget(from)) {
            enqueue(streamInserts, () -> process(stream, event));
        }
    }

    public void insertIntoWindow(Runnable insert, Scope from) {
        if (withinBudget(from)) {
            enqueue(windowInserts, insert);
        }
    }

    /** Runs work once the statement at hand has finished, ahead of any event that it has inserted. */
    public void afterStatement(Runnable work, Scope from) {
        insertIntoWindow(() -> from.guarded(work), from);
    }

    /** How many inserts and changes of named windows lie between the work at hand and the input that caused it. */
    public int depth() {
        return depth;
    }

    /** Queues a named window's change for one of its readers; false if that reader has been stopped for looping. */
    public boolean announce(Step news, @Nullable Row entered) {
        Scope reader = Objects.requireNonNull(news.reader());
        if (!withinBudget(reader)) {
            return false;
        }
        Observer observer = reader.statement().observer();
        if (observer == null) {
            windowNews.add(news);
            unsettled = true;
        } else {
            enqueue(windowNews, () -> observe(List.of(observer), entered, () -> work(reader, news.work())));
        }
        return true;
    }

    private static void observe(List<Observer> watching, @Nullable Row event, Runnable step) {
        watching.forEach(observer -> observer.begin(event));
        step.run();
        watching.forEach(Observer::end);
    }

    public void report(StatementFailure failure) {
        failures.add(failure);
        unsettled = true;
    }

    private boolean withinBudget(Scope scope) {
        if (depth <= longestChain || ++stepsInCycles <= options.stepBudget()) {
            return true;
        }
        scope.statement()
                .stop("its output keeps coming back to it, more than " + options.stepBudget()
                        + " times for one event. Add a condition that ends the loop.");
        return false;
    }

    private void enqueue(Deque<Step> queue, Runnable work) {
        queue.add(new Step(depth + 1, work, null));
        unsettled = true;
    }

    private void process(EventStream stream, BaseRow event) {
        if (isPlain(stream)) {
            stream.index().deliver(event, matches);
        } else {
            BaseRow kept = event.retain();
            observe(observers, kept, () -> dispatch(stream, kept));
        }
    }

    private void dispatch(EventStream stream, BaseRow event) {
        if (!stream.supertypes().isEmpty()) {
            Inheritance.process(stream, event, matches);
            return;
        }
        BaseRow row = stream.intercept(event);
        if (row != null) {
            stream.index().deliver(row, matches);
        }
    }

    private void settle() {
        for (Step step = nextStep(); step != null; step = nextStep()) {
            depth = step.depth();
            if (step.reader() == null) {
                step.work().run();
            } else {
                work(step.reader(), step.work());
            }
        }
        depth = 0;
        stepsInCycles = 0;
        unsettled = false;
        if (!failures.isEmpty()) {
            List<StatementFailure> reported = List.copyOf(failures);
            failures.clear();
            reported.forEach(options.failures()::onFailure);
            settle();
        }
    }

    private @Nullable Step nextStep() {
        if (!windowNews.isEmpty()) {
            return windowNews.poll();
        }
        return windowInserts.isEmpty() ? streamInserts.poll() : windowInserts.poll();
    }
}
