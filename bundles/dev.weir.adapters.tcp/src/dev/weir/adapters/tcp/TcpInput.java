package dev.weir.adapters.tcp;

import dev.weir.adapters.support.SocketListener;
import dev.weir.adapters.support.Tls;
import dev.weir.api.adapter.Adapter;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.Outlet;
import dev.weir.api.adapter.Settings;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.channels.UnresolvedAddressException;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Listens for senders, and shares them out among its {@link Poller}s. Over TLS, each has a thread instead. */
public final class TcpInput implements Adapter {
    private static final Duration PAUSE_AFTER_FAILURE = Duration.ofMillis(100);

    private final Map<Poller, Thread> pollers = new LinkedHashMap<>();
    private @Nullable Closeable listener;
    private @Nullable Thread acceptor;

    public TcpInput() {}

    @Override
    public void start(AdapterContext context) throws IOException {
        Settings settings = context.settings();
        // Refuses a format or a stamp that does not suit the event types, before anyone connects.
        Framing.of(context);
        Stamps.columns(context);
        InetSocketAddress address = new InetSocketAddress(settings.text("host"), settings.integer("port", 0, 65_535));
        boolean secure = Tls.isWanted(settings);
        int port = secure ? listenSecurely(context, address) : listen(context, address);
        context.describe("listening " + (secure ? "with TLS " : "") + "on " + address.getHostString() + ":" + port);
    }

    private int listenSecurely(AdapterContext context, InetSocketAddress address) throws IOException {
        SocketListener sockets = new SocketListener(context, socket -> {
            Inbound inbound =
                    new Inbound(context, Channels.newChannel(socket.getInputStream()), socket.getRemoteSocketAddress());
            try (Outlet outlet = context.openOutlet()) {
                boolean open = true;
                while (open) {
                    open = inbound.read(outlet);
                }
            }
        });
        listener = sockets;
        return sockets.listen(address);
    }

    private int listen(AdapterContext context, InetSocketAddress address) throws IOException {
        int threads = context.settings().integer("threads", 1, 256);
        int limit = context.settings().integer("maxConnections", 1, 100_000);
        ServerSocketChannel channel = ServerSocketChannel.open();
        listener = channel;
        try {
            // All senders may come at once, as after a restart.
            channel.bind(address, limit);
        } catch (IOException | UnresolvedAddressException e) {
            throw SocketListener.cannotListen(address, e);
        }
        for (int number = 1; number <= threads; number++) {
            Poller poller = new Poller(context);
            pollers.put(poller, context.startThread(String.valueOf(number), poller));
        }
        acceptor = context.startThread("accept", () -> accept(context, channel, limit));
        return channel.socket().getLocalPort();
    }

    private void accept(AdapterContext context, ServerSocketChannel channel, int limit) {
        while (channel.isOpen()) {
            try {
                admit(context, channel.accept(), limit);
            } catch (ClosedChannelException stopped) {
                return;
            } catch (IOException e) {
                context.reportError("Cannot accept a connection: " + e.getMessage());
                LockSupport.parkNanos(PAUSE_AFTER_FAILURE.toNanos());
            }
        }
    }

    private void admit(AdapterContext context, SocketChannel socket, int limit) throws IOException {
        if (pollers.keySet().stream().mapToInt(Poller::connections).sum() >= limit) {
            socket.close();
            context.reportError("A sender was turned away: " + limit + " are connected. Raise maxConnections.");
            return;
        }
        try {
            Collections.min(pollers.keySet(), Comparator.comparingInt(Poller::connections))
                    .add(socket);
        } catch (IOException e) {
            socket.close();
            throw e;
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
            pollers.keySet().forEach(Poller::stop);
            for (Thread thread : pollers.values()) {
                thread.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
