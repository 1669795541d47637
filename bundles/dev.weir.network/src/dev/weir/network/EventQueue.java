package dev.weir.network;

import static java.util.Objects.requireNonNull;

import dev.weir.api.Row;
import dev.weir.latency.Journey;
import dev.weir.plan.Statement;
import dev.weir.plan.network.ChannelPlan.WhenFull;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * A bounded queue for any number of writers and readers. Its slots are reused: a reader exchanges full ones for its
 * own empty ones, many under one lock.
 */
final class EventQueue {
    /** One event, with all that travels beside it. */
    static final class Slot {
        private final Journey journey = new Journey();
        private @Nullable Exit exit;
        private @Nullable Row event;
        private @Nullable Statement statement;
        private boolean removal;

        void deliver(Passage passage) {
            Row row = requireNonNull(event);
            event = null;
            passage.journey().copyFrom(journey);
            passage.journey().changeThread();
            passage.send(requireNonNull(exit), row, statement, removal);
        }
    }

    private final ReentrantLock lock = new ReentrantLock();
    private final Condition hasRoom = lock.newCondition();
    private final Condition hasEvents = lock.newCondition();
    private final @Nullable Slot[] ring;
    private final AtomicLong finished = new AtomicLong();
    private int head;
    private boolean closed;
    private volatile boolean abandoned;
    private volatile int size;
    private volatile long accepted;
    private volatile long dropped;

    EventQueue(int capacity) {
        ring = new Slot[capacity];
    }

    /** Returns false if an event was dropped: this one, or the oldest. */
    @SuppressWarnings("NonAtomicVolatileUpdate")
    boolean put(Passage passage, Exit exit, Row event, WhenFull whenFull) {
        lock.lock();
        try {
            if (size == ring.length && whenFull == WhenFull.BLOCK) {
                awaitRoom(passage);
            }
            boolean full = size == ring.length;
            if (closed || (full && whenFull != WhenFull.DROP_OLDEST)) {
                dropped++;
                return false;
            }
            if (full) {
                head = (head + 1) % ring.length;
                size--;
                dropped++;
                finished.incrementAndGet();
            }
            append(passage, exit, event);
            return !full;
        } finally {
            lock.unlock();
        }
    }

    /** The latency analysis knows a full channel by this method's name. */
    private void awaitRoom(Passage passage) {
        passage.yieldTurn();
        while (size == ring.length && !closed) {
            hasRoom.awaitUninterruptibly();
        }
    }

    private void append(Passage passage, Exit exit, Row event) {
        int tail = (head + size) % ring.length;
        Slot slot = ring[tail];
        if (slot == null) {
            slot = new Slot();
            ring[tail] = slot;
        }
        slot.journey.copyFrom(passage.journey());
        slot.exit = exit;
        slot.event = event.retain();
        slot.statement = passage.origin();
        slot.removal = passage.isRemoval();
        size++;
        accepted++;
        hasEvents.signal();
    }

    /** Waits for events, and exchanges some into the array. Returns how many, or 0 once the queue is closed. */
    int take(@Nullable Slot[] batch) {
        lock.lock();
        try {
            while (size == 0 && !closed) {
                hasEvents.awaitUninterruptibly();
            }
            int count = Math.min(size, batch.length);
            for (int i = 0; i < count; i++) {
                Slot empty = batch[i];
                batch[i] = ring[head];
                ring[head] = empty;
                head = (head + 1) % ring.length;
            }
            size -= count;
            hasRoom.signalAll();
            return count;
        } finally {
            lock.unlock();
        }
    }

    /** Says that events which were taken have been processed. */
    void finish(int count) {
        finished.addAndGet(count);
    }

    /** Ends the readers. Returns how many events were still waiting, and are now lost. */
    int close() {
        lock.lock();
        try {
            int lost = size;
            closed = true;
            abandoned |= lost > 0;
            dropped += lost;
            size = 0;
            finished.addAndGet(lost);
            hasEvents.signalAll();
            hasRoom.signalAll();
            return lost;
        } finally {
            lock.unlock();
        }
    }

    boolean wasAbandoned() {
        return abandoned;
    }

    int size() {
        return size;
    }

    long accepted() {
        return accepted;
    }

    long finished() {
        return finished.get();
    }

    long dropped() {
        return dropped;
    }
}
