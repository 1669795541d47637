package dev.weir.adapters.support;

import dev.weir.api.ArrayType;
import dev.weir.api.EventType;
import dev.weir.api.RowWriter;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.Outlet;
import dev.weir.api.adapter.Receipt;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;

/**
 * One thread's way into the network. It groups events into batches, which must be short and never span a wait, and
 * sends what cannot be read to the dead-letter stream: the emitted type named {@value #DEAD_LETTER}, if there is one.
 */
public final class Intake implements AutoCloseable {
    public static final String DEAD_LETTER = "DeadLetter";

    private static final int MAX_BATCH = 64;
    private static final Map<String, Type> DEAD_LETTER_PROPERTIES = Map.of(
            "adapter", Scalar.STRING,
            "source", Scalar.STRING,
            "reason", Scalar.STRING,
            "text", Scalar.STRING,
            "bytes", new ArrayType(Scalar.BYTE),
            "time", Scalar.LONG);

    private final AdapterContext context;
    private final List<String> typeNames;
    private final Outlet outlet;
    private boolean open;
    private int events;

    public Intake(AdapterContext context) {
        this.context = context;
        this.typeNames = context.emittedTypes().stream().map(EventType::name).toList();
        this.outlet = context.openOutlet();
    }

    /**
     * The emitted types other than the dead letters'.
     *
     * @throws IOException if the dead letters' type has a property that they cannot fill
     */
    public static List<EventType> eventTypes(AdapterContext context) throws IOException {
        for (EventType type : context.emittedTypes()) {
            if (DEAD_LETTER.equals(type.name())
                    && !type.properties().stream()
                            .allMatch(p -> p.type().equals(DEAD_LETTER_PROPERTIES.get(p.name())))) {
                throw new IOException(DEAD_LETTER + " may have only these properties: adapter string, source string,"
                        + " reason string, text string, bytes byte[], time long.");
            }
        }
        return context.emittedTypes().stream()
                .filter(type -> !DEAD_LETTER.equals(type.name()))
                .toList();
    }

    /** The same, for an adapter whose messages do not tell their type. */
    public static EventType onlyEventType(AdapterContext context) throws IOException {
        List<EventType> types = eventTypes(context);
        if (types.size() != 1) {
            throw new IOException("name one event type after 'emits', and " + DEAD_LETTER + " if you want those too.");
        }
        return types.getFirst();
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
        if (!open) {
            begin(System.nanoTime());
        }
        return outlet.row(typeNames.indexOf(type.name()));
    }

    public boolean isInBatch() {
        return open;
    }

    /** Sends the row, together with how far its source has been read: see {@link Outlet#reached}. */
    public void send(String place, long position) {
        outlet.reached(place, position);
        send();
    }

    /** Ends the batch, and returns a receipt for all that was sent since the last one. */
    public Receipt receipt() {
        end();
        return outlet.receipt();
    }

    public void send() {
        outlet.send();
        if (++events == MAX_BATCH) {
            end();
        }
    }

    /** Reports a message that cannot be read, and sends it as a dead letter. */
    public void reject(String source, byte[] message, String reason) {
        context.reportError(reason.startsWith(source) ? reason : source + ": " + reason);
        int index = typeNames.indexOf(DEAD_LETTER);
        if (index >= 0) {
            row(context.emittedTypes().get(index))
                    .fill(Map.of(
                            "adapter",
                            context.name(),
                            "source",
                            source,
                            "reason",
                            reason,
                            "text",
                            new String(message, StandardCharsets.UTF_8),
                            "bytes",
                            message,
                            "time",
                            System.currentTimeMillis()));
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
