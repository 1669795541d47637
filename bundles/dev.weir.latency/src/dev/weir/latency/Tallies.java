package dev.weir.latency;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;

/**
 * Things that threads write to without ever waiting. A writer claims the first that is free, with one atomic
 * instruction, and a new one is made if none is. So there are as many as have been in use at once, which is mostly one.
 */
final class Tallies<T> {
    /** Holds one tally, which belongs to whoever has claimed the slot. */
    static final class Slot<T> {
        private final AtomicBoolean claimed = new AtomicBoolean(true);
        private T tally;

        private Slot(T tally) {
            this.tally = tally;
        }

        T tally() {
            return tally;
        }

        void release() {
            claimed.setRelease(false);
        }

        /** For a reader, which waits for the writer's few nanoseconds. */
        T exchange(T empty) {
            while (claimed.getAndSet(true)) {
                Thread.yield();
            }
            T full = tally;
            tally = empty;
            release();
            return full;
        }
    }

    private final Supplier<T> empty;
    private final AtomicReference<Slot<T>[]> slots;

    @SuppressWarnings("unchecked")
    Tallies(Supplier<T> empty) {
        this.empty = empty;
        slots = new AtomicReference<>((Slot<T>[]) new Slot<?>[0]);
    }

    /** Pair it with {@link Slot#release}. */
    Slot<T> claim() {
        for (Slot<T> slot : slots()) {
            if (!slot.claimed.getAndSet(true)) {
                return slot;
            }
        }
        return add();
    }

    private Slot<T> add() {
        Slot<T> added = new Slot<>(empty.get());
        slots.updateAndGet(before -> {
            Slot<T>[] after = Arrays.copyOf(before, before.length + 1);
            after[before.length] = added;
            return after;
        });
        return added;
    }

    Slot<T>[] slots() {
        return slots.get();
    }
}
