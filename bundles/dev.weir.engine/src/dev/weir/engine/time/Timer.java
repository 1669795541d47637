package dev.weir.engine.time;

import dev.weir.engine.runtime.RunningStatement;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.state.Stateful;
import dev.weir.plan.Body;

/**
 * A callback that its owner sets and cancels at will. Timers due together fire statement by statement: by priority and then,
 * as in Esper, the later statement first, so that a rule still sees what a named window lets go at that moment. Within
 * a statement they fire in the order in which they were created.
 */
public final class Timer implements Stateful {
    static final int IDLE = -1;
    static final int DUE = -2;

    private static final int RANK_BITS = 24;

    final Scope owner;
    /** Orders the timers of different statements that are due together; the lowest fires first. */
    final long turn;

    final Runnable callback;
    long sequence;
    long dueMs;
    /** The position in the queue's heap, or one of the constants. */
    int position = IDLE;

    private final TimerQueue queue;

    public Timer(TimerQueue queue, Scope owner, long sequence, Runnable callback) {
        this.queue = queue;
        this.owner = owner;
        this.sequence = sequence;
        this.callback = callback;
        turn = turnOf(owner.statement());
    }

    /** Contexts come first: a partition that ends takes with it the timers that are due at the same moment. */
    private static long turnOf(RunningStatement statement) {
        long byPriority = (-(long) statement.plan().priority() << RANK_BITS) - statement.rank();
        return statement.plan().body() instanceof Body.CreateContext ? Long.MIN_VALUE / 2 + byPriority : byPriority;
    }

    public boolean isSet() {
        return position != IDLE;
    }

    /** Makes it the newest, and so the last to fire of those due together. It must not be set. */
    public void renumber(long newSequence) {
        sequence = newSequence;
    }

    public long dueMs() {
        return dueMs;
    }

    public void set(long timeMs) {
        stop();
        dueMs = timeMs;
        queue.add(this);
    }

    @Override
    public void stop() {
        if (position >= 0) {
            queue.remove(this);
        }
        position = IDLE;
    }

    @Override
    public void save(StateWriter out) {
        out.writeLong(sequence);
        out.write(isSet() ? dueMs : null);
    }

    @Override
    public void restore(StateReader in) {
        sequence = in.readLong();
        if (in.read() instanceof Long timeMs) {
            set(timeMs);
        }
    }
}
