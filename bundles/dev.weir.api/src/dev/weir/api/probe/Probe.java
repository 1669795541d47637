package dev.weir.api.probe;

import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Receives each event's latency. Register it as an OSGi service; applications deployed afterwards use it. */
public interface Probe {
    /**
     * Asked once for each path from a source to a sink.
     *
     * @return what receives each latency in nanoseconds, or null to ignore the path. It runs on the event's thread,
     *     possibly on several at once, and should neither block nor allocate
     */
    @Nullable
    LongConsumer watch(String application, String from, String to);
}
