package dev.weir.cli.server;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.RowWriter;
import dev.weir.api.Scalar;
import dev.weir.api.probe.EpochClock;
import dev.weir.engine.Rows;
import dev.weir.formats.binary.BinaryEncoder;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;

/**
 * Sends the signal sample's ticks over TCP. Each is stamped with the time at which it was due, so a server that holds
 * the generator up cannot hide the ticks that waited. One thread serves all connections, to leave the cores to the
 * server.
 */
public final class LoadGenerator implements Closeable {
    private static final EventType TICK = EventType.of(
            "StockTick",
            new Property("symbol", Scalar.STRING),
            new Property("lastPrice", Scalar.DOUBLE),
            new Property("clientTimestamp", Scalar.LONG));
    private static final int MAX_TICKS_PER_WRITE = 1_000;
    private static final double NS_PER_SECOND = 1e9;

    private final List<SocketChannel> sockets = new ArrayList<>();
    private final List<Market> markets = new ArrayList<>();
    private final BinaryEncoder encoder = new BinaryEncoder(List.of(TICK));
    private final RowWriter tick = Rows.writer(TICK);
    private final ByteBuffer buffer = ByteBuffer.allocateDirect(1 << 16);

    private long ticksSent;

    /** What one run sent. */
    public record Result(long ticks, long bytes, long elapsedNs) {
        public long ticksPerSecond() {
            return Math.round(ticks * NS_PER_SECOND / Math.max(1, elapsedNs));
        }
    }

    /** Connects. The symbols are split across the connections. */
    public LoadGenerator(InetSocketAddress server, int connections) throws IOException {
        try {
            for (int i = 0; i < connections; i++) {
                SocketChannel socket = SocketChannel.open(server);
                sockets.add(socket);
                socket.setOption(StandardSocketOptions.TCP_NODELAY, true);
                write(socket, ByteBuffer.wrap(encoder.header()));
                markets.add(new Market(i, connections));
            }
        } catch (IOException e) {
            close();
            throw e;
        }
    }

    /**
     * Sends for a time. At a set rate, it sends exactly that many ticks, however long they take.
     *
     * @param rate ticks a second on each connection, or 0 for as many as the server takes
     * @param progress hears about once a second how many ticks have gone out
     */
    public Result run(long rate, Duration length, LongConsumer progress) throws IOException {
        long each = rate == 0 ? Long.MAX_VALUE : Math.round(rate * (length.toNanos() / NS_PER_SECOND));
        double gapNs = rate == 0 ? 0 : NS_PER_SECOND / rate;
        long startNs = System.nanoTime();
        long sent = 0;
        long bytes = 0;
        for (long elapsedNs = 0, seconds = 1;
                sent < each && (rate > 0 || elapsedNs < length.toNanos());
                elapsedNs = System.nanoTime() - startNs) {
            long due = rate == 0 ? Long.MAX_VALUE : Math.min(each, (long) (elapsedNs / gapNs) + 1);
            int count = (int) Math.min(MAX_TICKS_PER_WRITE, due - sent);
            long firstDueNs = rate == 0 ? elapsedNs : (long) (sent * gapNs);
            if (count == 0) {
                LockSupport.parkNanos(firstDueNs - elapsedNs);
            } else {
                bytes += sendRound(count, EpochClock.toEpochNs(startNs + firstDueNs), gapNs);
                sent += count;
            }
            if (elapsedNs >= seconds * NS_PER_SECOND) {
                seconds++;
                progress.accept(sent * sockets.size());
            }
        }
        return new Result(sent * sockets.size(), bytes, Math.max(length.toNanos(), System.nanoTime() - startNs));
    }

    /** In all runs so far. */
    public long ticksSent() {
        return ticksSent;
    }

    private long sendRound(int count, long firstDueEpochNs, double gapNs) throws IOException {
        ticksSent += (long) count * sockets.size();
        long bytes = 0;
        for (int connection = 0; connection < sockets.size(); connection++) {
            Market market = markets.get(connection);
            buffer.clear();
            for (int i = 0; i < count; i++) {
                market.tick();
                tick.setString(0, market.symbol());
                tick.setDouble(1, market.price());
                tick.setLong(2, firstDueEpochNs + (long) (i * gapNs));
                encoder.encode(tick, buffer);
            }
            bytes += buffer.flip().remaining();
            write(sockets.get(connection), buffer);
        }
        return bytes;
    }

    private static void write(SocketChannel socket, ByteBuffer bytes) throws IOException {
        while (bytes.hasRemaining()) {
            socket.write(bytes);
        }
    }

    /** Closes the connections once the server has read, and so processed, everything on them. */
    public void finish() throws IOException {
        for (SocketChannel socket : sockets) {
            socket.shutdownOutput();
        }
        for (SocketChannel socket : sockets) {
            socket.socket().getInputStream().transferTo(OutputStream.nullOutputStream());
        }
        close();
    }

    @Override
    public void close() throws IOException {
        for (SocketChannel socket : sockets) {
            socket.close();
        }
    }
}
