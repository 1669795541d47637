package dev.weir.network;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.admin.TailedEvent;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A follower's buffer. When it is full, events pass it by and are counted, so a slow reader slows nothing. */
public final class Tap implements AutoCloseable {
    private static final int CAPACITY = 1 << 16;

    private final @Nullable String target;
    private final Consumer<Tap> onClose;
    private final Queue<Seen> buffer = new ConcurrentLinkedQueue<>();
    private final AtomicInteger size = new AtomicInteger();
    private final AtomicLong skipped = new AtomicLong();
    private volatile boolean closed;

    private record Seen(String node, String label, boolean removal, long timeMs, Row row, long skipped) {}

    Tap(@Nullable String target, Consumer<Tap> onClose) {
        this.target = target;
        this.onClose = onClose;
    }

    /** A node, a statement, or null for the output of every processor. */
    @Nullable
    String target() {
        return target;
    }

    void offer(String node, EventType type, Passage passage, Row event) {
        if (size.get() >= CAPACITY) {
            skipped.incrementAndGet();
            return;
        }
        size.incrementAndGet();
        String label = Objects.requireNonNullElse(passage.statement(), type.name());
        long nowMs = System.currentTimeMillis();
        buffer.add(new Seen(node, label, passage.isRemoval(), nowMs, event.retain(), skipped.getAndSet(0)));
    }

    /** The next event, or null if there is none at the moment. */
    public @Nullable TailedEvent poll() {
        Seen seen = buffer.poll();
        if (seen == null) {
            return null;
        }
        size.decrementAndGet();
        String stream = seen.removal ? "remove" : "insert";
        return new TailedEvent(seen.node, seen.label, stream, seen.timeMs, seen.row.toMap(), seen.skipped);
    }

    /** Whether no more events will be added. */
    public boolean isClosed() {
        return closed;
    }

    @Override
    public void close() {
        closed = true;
        onClose.accept(this);
    }
}
