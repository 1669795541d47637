package dev.weir.adapters.tcp;

import static java.util.Objects.requireNonNull;

import dev.weir.adapters.support.DeadLetters;
import dev.weir.api.RowWriter;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.Outlet;
import dev.weir.api.probe.EpochClock;
import dev.weir.formats.FormatException;
import java.io.IOException;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.ReadableByteChannel;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** One sender's connection. Each read is one batch, and binary events allocate nothing on their way. */
final class Inbound {
    /** Small enough that a backlog on one connection keeps the others waiting only briefly. */
    private static final int BUFFER_BYTES = 1 << 14;

    private final AdapterContext context;
    private final DeadLetters deadLetters;
    private final ReadableByteChannel socket;
    private final String peer;
    private final Framing framing;
    private final int[] emittedIndexes;
    private final int[] stampColumns;

    private final IntFunction<RowWriter> rows = this::row;
    private final ByteBuffer usualBuffer = ByteBuffer.allocateDirect(BUFFER_BYTES);
    private ByteBuffer buffer = usualBuffer;
    private @Nullable RowWriter row;
    private @Nullable Outlet outlet;
    private int stampColumn;

    Inbound(AdapterContext context, ReadableByteChannel socket, SocketAddress sender) throws IOException {
        this.context = context;
        this.socket = socket;
        deadLetters = new DeadLetters(context);
        peer = String.valueOf(sender).replaceFirst("^.*/", "");
        framing = Framing.of(context);
        emittedIndexes = Framing.sentTypes(context).stream()
                .mapToInt(context.emittedTypes()::indexOf)
                .toArray();
        stampColumns = Stamps.columns(context);
    }

    /** Reads once, and returns false when the connection is over. */
    boolean read(Outlet into) throws IOException {
        outlet = into;
        try {
            if (socket.read(buffer) >= 0) {
                deliver(into, System.nanoTime());
                return true;
            }
            framing.endOfInput(buffer);
            deliver(into, System.nanoTime());
            if (buffer.position() > 0) {
                rejectRest(into, peer + " closed the connection in the middle of an event.");
            }
        } catch (FormatException e) {
            rejectRest(into, peer + " was disconnected: " + e.getMessage());
        } catch (RuntimeException | OutOfMemoryError e) {
            // The thread has other senders to serve.
            context.reportError(peer + " was disconnected: " + e);
        }
        return false;
    }

    String peer() {
        return peer;
    }

    private void rejectRest(Outlet into, String reason) {
        byte[] rest = new byte[buffer.flip().remaining()];
        buffer.get(rest);
        into.begin(System.nanoTime());
        try {
            reject(into, rest, reason);
        } finally {
            into.end();
        }
    }

    private void reject(Outlet into, byte[] event, String reason) {
        if (deadLetters.report(peer, event, reason, into::row)) {
            into.send();
        }
    }

    private void deliver(Outlet into, long readNs) {
        buffer.flip();
        into.begin(readNs);
        try {
            long readEpochNs = EpochClock.toEpochNs(readNs);
            while (next(into)) {
                if (stampColumn >= 0) {
                    requireNonNull(row).setLong(stampColumn, readEpochNs);
                }
                into.send();
            }
        } finally {
            into.end();
        }
        int needed = framing.capacityNeeded(buffer);
        if (needed > buffer.capacity()) {
            buffer =
                    ByteBuffer.allocate(Math.max(needed, 2 * buffer.capacity())).put(buffer);
        } else if (buffer.capacity() > BUFFER_BYTES && !buffer.hasRemaining()) {
            buffer = usualBuffer.clear();
        } else if (buffer.position() > 0) {
            buffer.compact();
        } else {
            // A large event is still arriving, and copying it onto itself after each read would take quadratic time.
            buffer.position(buffer.limit()).limit(buffer.capacity());
        }
    }

    private boolean next(Outlet into) {
        while (true) {
            int start = buffer.position();
            try {
                return framing.next(buffer, rows);
            } catch (FormatException e) {
                if (!e.canSkip()) {
                    buffer.position(start).compact();
                    throw e;
                }
                reject(into, framing.rejected(buffer, start), String.valueOf(e.getMessage()));
            }
        }
    }

    private RowWriter row(int type) {
        RowWriter next = requireNonNull(outlet).row(emittedIndexes[type]);
        if (row != next) {
            row = next;
            stampColumn = stampColumns[emittedIndexes[type]];
        }
        return next;
    }
}
