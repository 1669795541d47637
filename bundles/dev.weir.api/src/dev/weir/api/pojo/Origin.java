package dev.weir.api.pojo;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where an event came from. A receiving method may take it as a second parameter; it is valid during the call. */
public interface Origin {
    /** The statement that put the event out, or null if none did. */
    @Nullable
    String statement();

    /** The attributes of that statement's annotation, or null if it has none of that name. */
    @Nullable
    Map<String, Object> annotation(String name);

    /** Whether the event is leaving a window: the remove stream of {@code select irstream}. */
    boolean isRemoval();

    /** The {@link System#nanoTime()} at which the event that caused this one was read. */
    long startNs();

    /**
     * In a durable application, the event's number among all that this POJO has been given, from 1. An event that comes
     * again after a crash has the same number. In any other application it is 0.
     */
    default long sequence() {
        return 0;
    }
}
