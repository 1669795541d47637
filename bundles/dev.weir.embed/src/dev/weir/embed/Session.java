package dev.weir.embed;

import dev.weir.api.Explanation;
import dev.weir.api.Input;
import dev.weir.api.Row;
import dev.weir.api.RowListener;
import dev.weir.engine.RestoreReport;
import dev.weir.engine.StatementStatus;
import dev.weir.plan.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Consumer;

/**
 * Running {@link Rules} and their state. Any thread may call it, and calls take turns. Listeners run on the thread
 * that caused the output, before its call returns. An event that a listener sends is queued behind the current one.
 */
public final class Session implements AutoCloseable {
    private final Deployment deployment;
    private final Turns turns;

    private Session(Deployment deployment, Turns turns) {
        this.deployment = deployment;
        this.turns = turns;
    }

    static Session at(Rules rules, long timeMs) {
        Deployment deployment = new Deployment(rules, timeMs);
        return new Session(deployment, Turns.onManualClock(deployment));
    }

    static Session onWallClock(Rules rules) {
        Deployment deployment = new Deployment(rules, System.currentTimeMillis());
        return new Session(deployment, Turns.onWallClock(deployment));
    }

    public Rules rules() {
        return turns.call(deployment::rules);
    }

    /** Sends a record or bean as the event type of its class, or a {@link Row} as the type of its name. */
    public void send(Object event) {
        turns.run(() -> deployment.entrance(event).send(event));
    }

    /**
     * Sends a {@link Map}, a record, a bean or a {@link Row}, whose properties meet the type's by name.
     *
     * @throws IllegalArgumentException if there is no such type, or a value does not fit its property
     */
    public void send(String eventType, Object event) {
        turns.run(() -> deployment.entrance(eventType).send(event));
    }

    /** The fastest way in: a row to fill and send again and again, which allocates nothing. For one thread. */
    public Input input(String eventType) {
        return turns.call(() -> new SessionInput(deployment, turns, eventType));
    }

    /** Listens to a statement's insert and remove streams. A row is valid only during the call. */
    public Subscription listen(String statement, RowListener listener) {
        turns.run(() -> deployment.addListener(statement, listener));
        return () -> turns.runEvenIfClosed(() -> deployment.removeListener(statement, listener));
    }

    /**
     * Receives a statement's insert stream as objects, which may be kept.
     *
     * @param resultType a record or bean with properties named like the columns, the class of the events that {@code
     *     select *} passes on, the class of the only column, {@code Map} or {@code Row}
     * @throws IllegalArgumentException if the statement's rows cannot become that type
     */
    public <T> Subscription subscribe(String statement, Class<T> resultType, Consumer<? super T> consumer) {
        RowMapper<T> mapper = turns.call(() -> new RowMapper<>(deployment.outputType(statement), resultType));
        return listen(statement, row -> consumer.accept(mapper.map(row)));
    }

    /**
     * Runs an on-demand {@code select}, {@code insert}, {@code update} or {@code delete} on named windows and tables.
     *
     * @throws CompileException if the query has errors
     */
    public List<Row> query(String query) {
        Statement plan = rules().compileQuery(query);
        return turns.call(() -> deployment.engine().query(plan));
    }

    /** The same, with results as {@link #subscribe} gives them. */
    public <T> List<T> query(String query, Class<T> resultType) {
        return as(resultType, query(query));
    }

    /**
     * A statement's result as it stands: a row for each event that its windows hold, for each group, or for the total.
     * For a named window or a table, its rows.
     *
     * @throws IllegalArgumentException saying why, if the statement keeps too little to tell
     */
    public List<Row> currentRows(String statement) {
        return turns.call(() -> deployment.engine().currentRows(statement));
    }

    /** The same, with results as {@link #subscribe} gives them. */
    public <T> List<T> currentRows(String statement, Class<T> resultType) {
        return as(resultType, currentRows(statement));
    }

    private static <T> List<T> as(Class<T> resultType, List<Row> rows) {
        if (rows.isEmpty()) {
            return List.of();
        }
        RowMapper<T> mapper = new RowMapper<>(rows.getFirst().type(), resultType);
        return rows.stream().map(mapper::map).toList();
    }

    /** Starts explaining a statement's steps, keeping so many of the latest; 0 stops it. */
    public void trace(String statement, int recentEvents) {
        turns.run(() -> deployment.trace(statement, recentEvents));
    }

    /** Why each recent event made a traced statement fire, or where it stopped. Oldest first. */
    public List<Explanation> why(String statement) {
        return turns.call(() -> deployment.engine().why(statement));
    }

    /** The events that a statement's data windows hold now. */
    public List<Row> retained(String statement) {
        return turns.call(() -> deployment.engine().retained(statement));
    }

    public long nowMs() {
        return turns.call(() -> deployment.engine().nowMs());
    }

    /** When the next timer is due, if there is one. */
    public OptionalLong nextTimerMs() {
        long dueMs = turns.call(() -> deployment.engine().nextTimerMs());
        return dueMs == Long.MAX_VALUE ? OptionalLong.empty() : OptionalLong.of(dueMs);
    }

    /**
     * Moves the clock forward, firing each timer on the way at its own time. An earlier time changes nothing.
     *
     * @throws IllegalStateException if the session follows the wall clock
     */
    public void advanceTo(long timeMs) {
        turns.advanceTo(timeMs);
    }

    public void advanceBy(Duration duration) {
        turns.run(() -> advanceTo(Math.addExact(nowMs(), duration.toMillis())));
    }

    /** Switches a statement off or on. It stays so when the rules change or state is restored. */
    public void setEnabled(String statement, boolean enabled) {
        turns.run(() -> deployment.setEnabled(statement, enabled));
    }

    /** Each statement's counters and the size of its state. */
    public List<StatementStatus> status() {
        return turns.call(() -> deployment.engine().status());
    }

    /** The clock and all state, for {@link #restore}. */
    public byte[] save() {
        return turns.callBetweenEvents(() -> deployment.engine().save());
    }

    /**
     * Replaces the clock and all state with what a session of the same or of changed rules saved. Listeners stay. On
     * the wall clock, timers that fell due since then fire next. If this throws, the session is as it was.
     */
    public RestoreReport restore(byte[] snapshot) {
        return turns.callBetweenEvents(() -> deployment.restart(deployment.rules(), snapshot));
    }

    /**
     * Starts more statements, which can use what the running ones declare. Those keep their state.
     *
     * @return the names of the new statements
     * @throws CompileException with every error; the session is then as it was
     */
    public List<String> add(String epl) {
        return turns.callBetweenEvents(
                        () -> deployment.replace(deployment.rules().with(epl)))
                .added();
    }

    /**
     * Stops a statement, and drops its state and listeners.
     *
     * @throws CompileException if another statement needs what it declares; the session is then as it was
     */
    public void remove(String statement) {
        turns.callBetweenEvents(() -> deployment.replace(deployment.rules().without(statement)));
    }

    /**
     * Goes on with other rules. State is kept wherever what shapes it is unchanged, and listeners stay with their
     * statement's name.
     */
    public RestoreReport replaceRules(Rules rules) {
        return turns.callBetweenEvents(() -> deployment.replace(rules));
    }

    /** Stops the timers. Any later call fails. */
    @Override
    public void close() {
        turns.close();
    }
}
