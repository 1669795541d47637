package dev.weir.adapters.tcp;

import static java.util.Objects.requireNonNull;

import dev.weir.api.RowWriter;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.Outlet;
import dev.weir.api.probe.EpochClock;
import dev.weir.formats.FormatException;
import java.io.IOException;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** One sender's connection. Each read is one batch, and binary events allocate nothing on their way. */
final class Inbound {
    /** Small enough that a backlog on one connection keeps the others waiting only briefly. */
    private static final int BUFFER_BYTES = 1 << 14;

    private final AdapterContext context;
    private final SocketChannel socket;
    private final String peer;
    private final Framing framing;
    private final int[] stampColumns;

    private final IntFunction<RowWriter> rows = this::row;
    private ByteBuffer buffer = ByteBuffer.allocateDirect(BUFFER_BYTES);
    private @Nullable RowWriter row;
    private @Nullable Outlet outlet;
    private int stampColumn;

    Inbound(AdapterContext context, SocketChannel socket) throws IOException {
        this.context = context;
        this.socket = socket;
        peer = String.valueOf(socket.getRemoteAddress()).replaceFirst("^.*/", "");
        socket.setOption(StandardSocketOptions.SO_KEEPALIVE, true);
        framing = Framing.of(context);
        stampColumns = Stamps.columns(context);
    }

    /** Reads once, without waiting. Returns false when the connection is over. */
    boolean read(Outlet into) {
        outlet = into;
        try {
            if (socket.read(buffer) >= 0) {
                deliver(into, System.nanoTime());
                return true;
            }
            framing.endOfInput(buffer);
            deliver(into, System.nanoTime());
            if (buffer.position() > 0) {
                context.reportError(peer + " closed the connection in the middle of an event.");
            }
        } catch (IOException | FormatException e) {
            context.reportError(peer + " was disconnected: " + e.getMessage());
        } catch (RuntimeException | OutOfMemoryError e) {
            // The thread has other senders to serve.
            context.reportError(peer + " was disconnected: " + e);
        }
        return false;
    }

    private void deliver(Outlet into, long readNs) {
        buffer.flip();
        into.begin(readNs);
        try {
            long readEpochNs = EpochClock.toEpochNs(readNs);
            while (next()) {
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
        } else if (buffer.position() > 0) {
            buffer.compact();
        } else {
            // A large event is still arriving, and copying it onto itself after each read would take quadratic time.
            buffer.position(buffer.limit()).limit(buffer.capacity());
        }
    }

    private boolean next() {
        while (true) {
            try {
                return framing.next(buffer, rows);
            } catch (FormatException e) {
                if (!e.canSkip()) {
                    throw e;
                }
                context.reportError(peer + ": " + e.getMessage());
            }
        }
    }

    private RowWriter row(int type) {
        RowWriter next = requireNonNull(outlet).row(type);
        if (row != next) {
            row = next;
            stampColumn = stampColumns[type];
        }
        return next;
    }
}
