package dev.weir.engine.filter;

import dev.weir.api.Row;
import dev.weir.engine.eval.Condition;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.RowRing;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.runtime.Switchboard;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.state.Stateful;
import dev.weir.plan.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A standing request for the events of one type that pass a filter. */
public abstract class Subscription implements Stateful {
    /** Where a subscription stands among its statement's: a subquery sees an event before the statement does. */
    public enum Phase {
        SUBQUERY,
        MAIN
    }

    final List<Runnable> removals = new ArrayList<>(1);

    static final Comparator<Subscription> ORDER = Subscription::compare;

    private final Scope scope;
    // Copies of what the scope knows, so that the event path need not touch it.
    protected final Switchboard board;
    protected final int rank;
    private final long order;
    private final boolean selfContained;
    private final Filter filter;
    private final Phase phase;
    private final Condition rest;
    private final boolean keepsRows;

    private long sequence;
    private boolean open;

    /** @param keepsRows false if {@link #deliver} is done with the row when it returns, and its statement has
     * nothing to do at the end of the step */
    protected Subscription(Scope scope, Source.Events events, Phase phase, boolean keepsRows) {
        this.scope = scope;
        this.board = scope.statement().board();
        this.rank = scope.statement().rank();
        this.order = scope.eventOrder(events);
        this.selfContained = !keepsRows && !scope.dropsEvents();
        this.filter = filterOf(events, scope);
        this.phase = phase;
        this.rest = filter.rest();
        this.keepsRows = keepsRows;
    }

    /** One that hands each event to a callback, which may keep it. */
    public static Subscription of(Scope scope, Source.Events events, Phase phase, Consumer<Row> callback) {
        return new Subscription(scope, events, phase, true) {
            @Override
            public void deliver(BaseRow row) {
                callback.accept(row);
            }
        };
    }

    public abstract void deliver(BaseRow row);

    /** Tests what the index does not settle of the filter, and delivers the event if it passes. */
    protected void offer(BaseRow event) {
        if (acceptsAll() || accepts(event)) {
            take(event);
        }
    }

    /** As {@link #offer}, and ends the step: for a subscription of any kind that has no rival for the event. */
    final void offerAlone(BaseRow event) {
        if (acceptsAll() || accepts(event)) {
            take(keepsRows ? event.retain() : event);
            scope.finishStep();
        }
    }

    /** Whether it gets an event after those of its statement's subscriptions that have a filter. */
    protected boolean yieldsToFiltered() {
        return filter.isEmpty();
    }

    /** Whether delivering to it may add subscriptions or remove some. */
    protected boolean changesIndex() {
        return false;
    }

    /** If not null, it wants only the events that have a key in this dimension for which no other subscription waits. */
    protected @Nullable Dimension onlyUnclaimedKeysOf() {
        return null;
    }

    /** The rows that each delivery works on, if they are always the same, for the index to fetch early. */
    protected @Nullable RowRing cells() {
        return null;
    }

    /** Puts into the frame whatever the filter reads besides the event. */
    protected void prepareFrame() {}

    @Override
    public void start() {
        open(scope.dispatcher().nextSequence());
    }

    /** @param place its place among the statement's subscriptions, which get an event in that order */
    public final void open(long place) {
        sequence = place;
        open = true;
        prepareFrame();
        filter.file(this, scope);
    }

    @Override
    public void save(StateWriter out) {
        // It holds nothing.
    }

    @Override
    public void restore(StateReader in) {
        start();
    }

    @Override
    public void stop() {
        open = false;
        removals.forEach(Runnable::run);
        removals.clear();
    }

    public final boolean isOpen() {
        return open;
    }

    public final Scope scope() {
        return scope;
    }

    public final long sequence() {
        return sequence;
    }

    final boolean isForSubquery() {
        return phase == Phase.SUBQUERY;
    }

    final long order() {
        return order;
    }

    /** Whether delivering to it is all that there is to do: no copy of the row, no end of step, no {@code @Drop}. */
    final boolean isSelfContained() {
        return selfContained;
    }

    /** Delivers an event; false if this has been stopped meanwhile, or its statement is switched off. */
    protected final boolean take(BaseRow event) {
        if (!open || !board.admit(rank)) {
            return false;
        }
        try {
            deliver(event);
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            scope.statement().fail(event, e);
        }
        return true;
    }

    final boolean keepsRows() {
        return keepsRows;
    }

    final boolean precedes(Subscription other) {
        return compare(other) < 0;
    }

    final boolean hasStableFilter() {
        return filter.isStable();
    }

    /** The part of the filter that the index does not settle. */
    protected final Condition rest() {
        return rest;
    }

    public final boolean isTraced() {
        return board.isTraced(rank);
    }

    public final Source.Events events() {
        return filter.events();
    }

    final String eventType() {
        return filter.eventType();
    }

    final String statementName() {
        return scope.statement().plan().name();
    }

    /** What {@link #rest} will be for a subscription to these events. */
    public static Condition restOf(Source.Events events, Scope scope) {
        return filterOf(events, scope).rest();
    }

    private static Filter filterOf(Source.Events events, Scope scope) {
        return scope.compiler().once("filter", events, () -> new Filter(events, scope));
    }

    /** Whether the index settles all of the filter. */
    final boolean acceptsAll() {
        return rest == Condition.ALWAYS;
    }

    /** Tests the part of the filter that the index does not settle. */
    final boolean accepts(Row row) {
        prepareFrame();
        scope.frame().slots[filter.slot()] = row;
        return scope.holds(rest);
    }

    private int compare(Subscription other) {
        if (order != other.order) {
            return Long.compare(order, other.order);
        }
        if (phase != other.phase) {
            return phase.compareTo(other.phase);
        }
        // As in Esper, the more particular goes first: in "b=A and not A(x)", an event that is both ends the attempt.
        int byFilter = Boolean.compare(yieldsToFiltered(), other.yieldsToFiltered());
        return byFilter != 0 ? byFilter : Long.compare(sequence, other.sequence);
    }
}
