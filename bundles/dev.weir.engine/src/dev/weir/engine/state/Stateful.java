package dev.weir.engine.state;

/**
 * A part of a running statement. It is constructed idle, and then either started afresh or restored, never both.
 * Constructors therefore set no timers and subscribe to nothing.
 */
public interface Stateful {
    default void start() {}

    void save(StateWriter out);

    void restore(StateReader in);

    /** Cancels its timers and subscriptions. */
    default void stop() {}
}
