package dev.weir.adapters.tcp;

import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.Outlet;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.StandardSocketOptions;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/**
 * One thread that reads its share of the connections in turn, and takes their events all the way through the network.
 * A thread for each connection would have them queue for the processor, behind one that may have lost its core.
 */
final class Poller implements Runnable {
    /** How long a stop goes on reading what senders have already sent. */
    private static final Duration LAST_READS = Duration.ofSeconds(1);

    private final AdapterContext context;
    private final Selector selector = Selector.open();
    private final AtomicInteger connections = new AtomicInteger();
    private volatile boolean stopping;

    Poller(AdapterContext context) throws IOException {
        this.context = context;
    }

    int connections() {
        return connections.get();
    }

    /** From any thread. */
    void add(SocketChannel socket) throws IOException {
        socket.setOption(StandardSocketOptions.SO_KEEPALIVE, true);
        Inbound inbound = new Inbound(context, socket, socket.getRemoteAddress());
        socket.configureBlocking(false).register(selector, SelectionKey.OP_READ, inbound);
        connections.incrementAndGet();
        selector.wakeup();
    }

    /** From any thread. The poller closes its connections and ends. */
    void stop() {
        stopping = true;
        selector.wakeup();
    }

    @Override
    public void run() {
        try (selector;
                Outlet outlet = context.openOutlet()) {
            Consumer<SelectionKey> reading = key -> read(key, outlet);
            while (!stopping) {
                selector.select(reading);
            }
            long deadlineNs = System.nanoTime() + LAST_READS.toNanos();
            for (int ready = 1; ready > 0 && System.nanoTime() < deadlineNs; ) {
                ready = selector.selectNow(reading);
            }
            List.copyOf(selector.keys()).forEach(this::close);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void read(SelectionKey key, Outlet outlet) {
        Inbound inbound = (Inbound) key.attachment();
        try {
            if (!inbound.read(outlet)) {
                close(key);
            }
        } catch (IOException e) {
            context.reportError(inbound.peer() + " was disconnected: " + e.getMessage());
            close(key);
        }
    }

    private void close(SelectionKey key) {
        connections.decrementAndGet();
        try {
            key.channel().close();
        } catch (IOException e) {
            context.reportError("Cannot close a connection: " + e.getMessage());
        }
    }
}
