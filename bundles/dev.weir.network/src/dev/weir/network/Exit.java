package dev.weir.network;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A node's way out for one kind of event: it counts them, shows them to followers and hands them on. */
final class Exit {
    private static final Tap[] NO_TAPS = {};

    private final String node;
    private final EventType type;
    private final int slot;
    private Receiver[] receivers = {};
    /** Spares the usual case the array, which with a thousand statements is one more cache miss for each row. */
    private @Nullable Receiver only;

    private volatile Tap[] taps = NO_TAPS;

    Exit(String node, EventType type, Counters counters) {
        this.node = node;
        this.type = type;
        this.slot = counters.newSlot();
    }

    String node() {
        return node;
    }

    EventType type() {
        return type;
    }

    /** Only while the graph is being built. */
    void connect(Receiver receiver) {
        receivers = Arrays.copyOf(receivers, receivers.length + 1);
        receivers[receivers.length - 1] = receiver;
        only = receivers.length == 1 ? receiver : null;
    }

    boolean isInUse() {
        return receivers.length > 0 || taps.length > 0;
    }

    void setTaps(List<Tap> following) {
        taps = following.toArray(NO_TAPS);
    }

    long count(long[] totals) {
        return totals[slot];
    }

    void send(Passage passage, Row event) {
        passage.count(slot);
        for (Tap tap : taps) {
            tap.offer(node, type, passage, event);
        }
        if (only != null) {
            only.accept(passage, event);
            return;
        }
        for (Receiver receiver : receivers) {
            receiver.accept(passage, event);
        }
    }
}
