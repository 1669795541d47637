package dev.weir.engine.time;

import dev.weir.engine.runtime.Scope;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.state.Stateful;

/**
 * A callback that its owner sets and cancels at will. Timers due together fire statement by statement: by priority and then,
 * as in Esper, the later statement first, so that a rule still sees what a named window lets go at that moment. Within
 * a statement they fire in the order in which they were created.
 */
public final class Timer implements Stateful {
    static final int IDLE = -1;
    static final int DUE = -2;

    final Scope owner;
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
