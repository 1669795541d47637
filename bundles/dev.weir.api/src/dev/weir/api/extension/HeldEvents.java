package dev.weir.api.extension;

/**
 * What an {@link EventWindow} holds, in order of arrival: index 0 is the oldest.
 *
 * @param <V> the value read from each event
 */
public interface HeldEvents<V> {
    int size();

    V get(int index);

    /** When an event arrived, on the engine's clock. */
    long arrivalMs(int index);

    /** Lets an event go, into the remove stream. Later ones move up. */
    void remove(int index);

    /** The engine's clock. Use it in place of the system's, so that tests and replays give the same rows. */
    long nowMs();

    /**
     * Asks for one call of {@link EventWindow#wake}, in place of any that was asked for before.
     *
     * @throws IllegalArgumentException unless the time is after {@link #nowMs}
     */
    void wakeAt(long timeMs);

    default boolean isEmpty() {
        return size() == 0;
    }

    default V oldest() {
        return get(0);
    }

    default V newest() {
        return get(size() - 1);
    }

    /** Lets every event go. */
    default void clear() {
        while (!isEmpty()) {
            remove(0);
        }
    }
}
