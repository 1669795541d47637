package dev.weir.plan.network;

import dev.weir.api.EventType;
import dev.weir.plan.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A junction, or with a capacity a bounded queue.
 *
 * @param capacity 0 if events stay on the thread that brought them
 * @param partitionBy the property whose equal values keep their order; every type that arrives has it
 * @param exported whether other applications may subscribe
 * @param imported the channel of another application that feeds this one
 * @param types every type that can pass through
 * @param recording the stream that keeps what passes through
 */
public record ChannelPlan(
        String name,
        int capacity,
        int threads,
        @Nullable String partitionBy,
        WhenFull whenFull,
        boolean exported,
        @Nullable Import imported,
        List<EventType> types,
        @Nullable Recording recording)
        implements NodePlan {
    public ChannelPlan {
        types = List.copyOf(types);
    }

    public boolean isQueued() {
        return capacity > 0;
    }

    /** What a full queue does with one more event. */
    public enum WhenFull {
        BLOCK,
        DROP_OLDEST,
        DROP_NEWEST
    }

    /** A named stream, and how much of it is kept. A limit of 0 is none. */
    public record Recording(String stream, long keepForMs, long keepAtMostBytes) implements Node {}

    /** An exported channel, and the types as which this application reads its events. */
    public record Import(String application, String channel, List<EventType> emits) implements Node {
        public Import {
            emits = List.copyOf(emits);
        }
    }
}
