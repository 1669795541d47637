package dev.weir.engine.aggregate;

import dev.weir.engine.rows.LongDeque;

/**
 * Of ranks that leave in the order of their arrival, those that no later one beats. The first is the highest of all. They
 * are usually few, and a change takes constant time on average.
 */
final class Leaders extends LongDeque {
    void enter(long rank) {
        while (!isEmpty() && last() < rank) {
            removeLast();
        }
        addLast(rank);
    }

    /** @param rank that of the oldest arrival */
    void leave(long rank) {
        if (!isEmpty() && first() == rank) {
            removeFirst();
        }
    }
}
