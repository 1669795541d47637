package dev.weir.adapters.tcp;

import dev.weir.api.adapter.Adapter;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.Settings;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.channels.UnresolvedAddressException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Listens for senders. Each has a thread, which takes its events all the way through the network. */
public final class TcpInput implements Adapter {
    private static final Duration PAUSE_AFTER_FAILURE = Duration.ofMillis(100);

    private final Map<Inbound, Thread> connections = new ConcurrentHashMap<>();
    private @Nullable ServerSocketChannel listener;
    private @Nullable Thread acceptor;

    public TcpInput() {}

    @Override
    public void start(AdapterContext context) throws IOException {
        Settings settings = context.settings();
        // Refuses a format or a stamp that does not suit the event types, before anyone connects.
        Framing.of(context);
        Stamps.columns(context);
        int limit = settings.integer("maxConnections", 1, 100_000);
        InetSocketAddress address = new InetSocketAddress(settings.text("host"), settings.integer("port", 0, 65_535));
        ServerSocketChannel channel = ServerSocketChannel.open();
        listener = channel;
        try {
            channel.bind(address);
        } catch (IOException | UnresolvedAddressException e) {
            throw new IOException(
                    "cannot listen on %s:%d (%s). Choose another port, or stop what is using it."
                            .formatted(address.getHostString(), address.getPort(), e.getMessage()),
                    e);
        }
        context.describe("listening on " + address.getHostString() + ":"
                + channel.socket().getLocalPort());
        acceptor = context.startThread("accept", () -> accept(context, channel, limit));
    }

    private void accept(AdapterContext context, ServerSocketChannel channel, int limit) {
        for (long number = 1; channel.isOpen(); number++) {
            try {
                SocketChannel socket = channel.accept();
                connections.values().removeIf(thread -> !thread.isAlive());
                if (connections.size() < limit) {
                    Inbound inbound = new Inbound(context, socket);
                    connections.put(inbound, context.startThread(String.valueOf(number), inbound));
                } else {
                    socket.close();
                    context.reportError("A sender was turned away: " + limit + " are connected. Raise maxConnections.");
                }
            } catch (ClosedChannelException stopped) {
                return;
            } catch (IOException e) {
                context.reportError("Cannot accept a connection: " + e.getMessage());
                LockSupport.parkNanos(PAUSE_AFTER_FAILURE.toNanos());
            }
        }
    }

    @Override
    public void stop() throws IOException {
        try {
            if (listener != null) {
                listener.close();
            }
            if (acceptor != null) {
                acceptor.join();
            }
            for (Inbound connection : connections.keySet()) {
                connection.close();
            }
            for (Thread thread : connections.values()) {
                thread.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
