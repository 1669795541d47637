package dev.weir.adapters.support;

import dev.weir.api.EventType;
import dev.weir.api.RowWriter;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.Outlet;
import dev.weir.api.adapter.Receipt;
import java.io.IOException;
import java.util.List;

/**
 * One thread's way into the network. It groups events into batches, which must be short and never span a wait, and
 * sends what cannot be read to the dead-letter stream: see {@link DeadLetters}.
 */
public final class Intake implements AutoCloseable {
    private static final int MAX_BATCH = 64;

    private final DeadLetters deadLetters;
    private final int maxBatch;
    private final List<String> typeNames;
    private final Outlet outlet;
    private boolean open;
    private int events;

    public Intake(AdapterContext context) {
        this(context, MAX_BATCH);
    }

    private Intake(AdapterContext context, int maxBatch) {
        this.deadLetters = new DeadLetters(context);
        this.maxBatch = maxBatch;
        this.typeNames = context.emittedTypes().stream().map(EventType::name).toList();
        this.outlet = context.openOutlet();
    }

    /** For a source that ends each batch itself, because a batch's events go with one {@link #reached} position. */
    public static Intake withOwnBatches(AdapterContext context) {
        return new Intake(context, Integer.MAX_VALUE);
    }

    /**
     * The emitted types other than the dead letters'.
     *
     * @throws IOException if the dead letters' type has a property that they cannot fill
     */
    public static List<EventType> eventTypes(AdapterContext context) throws IOException {
        DeadLetters.check(context);
        return context.emittedTypes().stream()
                .filter(type -> !DeadLetters.TYPE.equals(type.name()))
                .toList();
    }

    /** The same, for an adapter whose messages do not tell their type. */
    public static EventType onlyEventType(AdapterContext context) throws IOException {
        List<EventType> types = eventTypes(context);
        if (types.size() != 1) {
            throw new IOException(
                    "name one event type after 'emits', and " + DeadLetters.TYPE + " if you want those too.");
        }
        return types.getFirst();
    }

    /** Waits until the application takes this adapter's events. By then the adapter that it replaces has stopped. */
    public void awaitAdmission() {
        begin(System.nanoTime());
        receipt();
    }

    /** Starts a batch whose latency counts from this {@link System#nanoTime()}. Without it, {@link #row} starts one. */
    public void begin(long startNs) {
        end();
        outlet.begin(startNs);
        open = true;
        events = 0;
    }

    /** A row with every property null. It is valid until it is sent or the batch ends. */
    public RowWriter row(EventType type) {
        return row(type.name());
    }

    private RowWriter row(String typeName) {
        if (!open) {
            begin(System.nanoTime());
        }
        return outlet.row(typeNames.indexOf(typeName));
    }

    public boolean isInBatch() {
        return open;
    }

    /** Sends the row, together with how far its source has been read: see {@link Outlet#reached}. */
    public void send(String place, long position) {
        outlet.reached(place, position);
        send();
    }

    /** Inside a batch: see {@link Outlet#reached}. */
    public void reached(String place, long position) {
        outlet.reached(place, position);
    }

    /** Ends the batch, and returns a receipt for all that was sent since the last one. */
    public Receipt receipt() {
        end();
        return outlet.receipt();
    }

    public void send() {
        outlet.send();
        if (++events == maxBatch) {
            end();
        }
    }

    /** Reports a message that cannot be read, and sends it as a dead letter. */
    public void reject(String source, byte[] message, String reason) {
        if (deadLetters.report(source, message, reason, index -> row(typeNames.get(index)))) {
            send();
        }
    }

    /** Ends the batch, if one is open. Call it before any wait. */
    public void end() {
        if (open) {
            open = false;
            outlet.end();
        }
    }

    @Override
    public void close() {
        end();
        outlet.close();
    }
}
