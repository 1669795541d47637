package dev.weir.engine;

import dev.weir.api.Explanation;
import dev.weir.api.Input;
import dev.weir.api.Row;
import dev.weir.api.RowListener;
import dev.weir.plan.ModulePlan;
import dev.weir.plan.Statement;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs one module's plan. Single writer: one thread at a time may call it. It reads no clock; time moves only in
 * {@link #advanceTo}. An event sent from inside a listener is queued behind the current one.
 */
public interface Engine {
    /** Compiles the plan and starts every statement at this time. */
    static Engine start(ModulePlan plan, EngineOptions options, long nowMs) {
        return new ModuleEngine(plan, options, nowMs);
    }

    /**
     * Starts another engine with the same options, for this plan or a part of it. The two share their generated classes,
     * so that the JIT compiles those once. They must be used by one thread, and neither from inside the other's call.
     *
     * @param diversion for a host that runs the plan's other parts elsewhere
     */
    Engine sibling(ModulePlan plan, long nowMs, Diversion diversion);

    ModulePlan plan();

    /**
     * A new way in for this event type, with a row of its own.
     *
     * @throws IllegalArgumentException if the module has no such type
     */
    Input input(String eventType);

    /** @throws IllegalArgumentException if the module has no such statement */
    void addListener(String statement, RowListener listener);

    void removeListener(String statement, RowListener listener);

    long nowMs();

    /** When the next timer is due; {@link Long#MAX_VALUE} if there is none. */
    long nextTimerMs();

    /** Moves the clock forward, firing each timer on the way at its own time. An earlier time changes nothing. */
    void advanceTo(long timeMs);

    /**
     * Runs an on-demand query on named windows and tables.
     *
     * @throws StatementFailure if it cannot be carried out
     */
    List<Row> query(Statement query);

    /** Switches a statement off or on. One that is off takes no events and puts out no rows; its state still ages. */
    void setEnabled(String statement, boolean enabled);

    /** Starts explaining a statement's steps, keeping so many of the latest; 0 stops it. Starting again forgets them. */
    void trace(String statement, int recentEvents);

    /** Why each recent event made a traced statement fire, or where it stopped. Oldest first; empty if not traced. */
    List<Explanation> why(String statement);

    /** Reports each statement's work until it is replaced with null. Cheap enough to set for a single event. */
    void probe(@Nullable StatementProbe probe);

    /** The events now in a statement's windows, a batch that is being gathered included, or a named window's or table's rows. */
    List<Row> retained(String statement);

    /**
     * A statement's result as it stands: a row for each event that it holds, for each group, or for the total.
     *
     * @throws IllegalArgumentException saying why, if the statement keeps too little to tell
     */
    List<Row> currentRows(String statement);

    /** Every statement's counters, in module order. It walks the state, so it is for occasional use. */
    List<StatementStatus> status();

    /**
     * Saves the clock and all state. Listeners are not part of it.
     *
     * @throws RuleException naming the statement, if it holds a value that cannot be saved
     */
    byte[] save();

    /**
     * As {@link #save}, but quick: it copies only what may change. The result writes out the events that are held. Call
     * it once, on any thread, while the engine runs on.
     */
    Supplier<byte[]> saveLater();

    /**
     * Takes over the clock and the state saved by an engine with the same or a changed plan. Call it on a new engine,
     * before any event.
     *
     * @throws IllegalArgumentException if the bytes are damaged or from a later release
     */
    RestoreReport restore(byte[] snapshot);

    /**
     * After {@link #restore}, gives the statements that had to start afresh their state from a snapshot of an engine
     * with this very plan, such as one that has run over past events. A statement that shares its state with a named
     * window, a table or a context that was restored stays as it is.
     *
     * @return the statements that took their state from the snapshot
     */
    List<String> fill(byte[] snapshot);
}
