package dev.weir.adapters.syslog;

import dev.weir.adapters.support.StopSignal;
import dev.weir.adapters.support.Tls;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.formats.FormatException;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import javax.net.ssl.SSLServerSocket;
import javax.net.ssl.SSLSocket;
import org.jspecify.annotations.Nullable;

/** Accepts senders over TCP or TLS. Each has a thread, which takes its events all the way through the network. */
final class StreamListener implements Closeable {
    private static final long PAUSE_AFTER_FAILURE_NS = TimeUnit.MILLISECONDS.toNanos(100);
    private static final int HANDSHAKE_TIMEOUT_MS = 30_000;

    private final AdapterContext context;
    private final Supplier<Receiver> receivers;
    private final ServerSocket server;
    private final Map<Socket, Thread> connections = new ConcurrentHashMap<>();
    private final StopSignal stop = new StopSignal();
    private @Nullable Thread acceptor;

    StreamListener(AdapterContext context, Supplier<Receiver> receivers) throws IOException {
        this.context = context;
        this.receivers = receivers;
        this.server = Tls.isWanted(context.settings())
                ? Tls.context(context).getServerSocketFactory().createServerSocket()
                : new ServerSocket();
        if (server instanceof SSLServerSocket secure) {
            secure.setNeedClientAuth(context.settings().has("trust"));
        }
    }

    /** Returns the port. */
    int listen(InetSocketAddress address) throws IOException {
        int limit = context.settings().integer("maxConnections", 1, 100_000);
        server.bind(address);
        acceptor = context.startThread("accept", () -> {
            while (!stop.isRaised()) {
                accept(limit);
            }
        });
        return server.getLocalPort();
    }

    private void accept(int limit) {
        try {
            Socket socket = server.accept();
            connections.values().removeIf(thread -> !thread.isAlive());
            if (connections.size() < limit) {
                connections.put(socket, context.startThread(String.valueOf(socket.getPort()), () -> serve(socket)));
            } else {
                socket.close();
                context.reportError("A sender was turned away: " + limit + " are connected. Raise maxConnections.");
            }
        } catch (IOException e) {
            if (stop.sleep(PAUSE_AFTER_FAILURE_NS)) {
                context.reportError("Cannot accept a connection: " + e.getMessage());
            }
        }
    }

    private void serve(Socket socket) {
        try (socket;
                Receiver receiver = receivers.get()) {
            socket.setKeepAlive(true);
            if (socket instanceof SSLSocket secure) {
                secure.setSoTimeout(HANDSHAKE_TIMEOUT_MS);
                secure.startHandshake();
                secure.setSoTimeout(0);
            }
            Frames frames = new Frames(socket.getInputStream(), receiver::pause);
            while (frames.hasNext()) {
                try {
                    receiver.accept(socket.getInetAddress(), frames.next());
                } catch (FormatException e) {
                    receiver.reject(socket.getInetAddress(), frames.partial(), String.valueOf(e.getMessage()));
                }
            }
        } catch (IOException e) {
            if (!stop.isRaised()) {
                context.reportError(socket.getInetAddress().getHostAddress() + " was disconnected: " + e.getMessage());
            }
        }
    }

    @Override
    public void close() throws IOException {
        stop.raise();
        server.close();
        StopSignal.join(acceptor);
        for (Socket socket : connections.keySet()) {
            socket.close();
        }
        for (Thread thread : connections.values()) {
            StopSignal.join(thread);
        }
    }
}
