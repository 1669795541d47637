package dev.weir.embed;

/** A listener's tie to a statement. */
public interface Subscription extends AutoCloseable {
    /** Stops the listener from being called. */
    @Override
    void close();
}
