package dev.weir.adapters.support;

import dev.weir.api.adapter.AdapterContext;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocket;
import org.jspecify.annotations.Nullable;

/**
 * Accepts up to {@code maxConnections} peers, over TLS if the adapter's settings ask for it, and gives each a thread.
 * TLS is layered over a plain socket, because closing that one never waits for a thread that is blocked in a write.
 */
public final class SocketListener implements Closeable {
    private static final long PAUSE_AFTER_FAILURE_NS = TimeUnit.MILLISECONDS.toNanos(100);
    private static final int HANDSHAKE_TIMEOUT_MS = 30_000;

    /** What a connection's thread does. The socket is closed afterwards, and an exception is reported. */
    public interface Session {
        void run(Socket socket) throws IOException;
    }

    private final AdapterContext context;
    private final Session session;
    private final @Nullable SSLContext tls;
    private final ServerSocket server;
    private final Map<Thread, Socket> connections = new ConcurrentHashMap<>();
    private final StopSignal stop = new StopSignal();
    private @Nullable Thread acceptor;

    public SocketListener(AdapterContext context, Session session) throws IOException {
        this.context = context;
        this.session = session;
        this.tls = Tls.isWanted(context.settings()) ? Tls.context(context) : null;
        this.server = new ServerSocket();
    }

    public static IOException cannotListen(InetSocketAddress address, Throwable cause) {
        return new IOException(
                "cannot listen on %s:%d (%s). Choose another port, or stop what is using it."
                        .formatted(address.getHostString(), address.getPort(), cause.getMessage()),
                cause);
    }

    /** Returns the port. */
    public int listen(InetSocketAddress address) throws IOException {
        int limit = context.settings().integer("maxConnections", 1, 100_000);
        try {
            server.bind(address);
        } catch (IOException e) {
            throw cannotListen(address, e);
        }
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
            connections.keySet().removeIf(thread -> !thread.isAlive());
            if (connections.size() < limit) {
                connections.put(context.startThread(String.valueOf(socket.getPort()), () -> serve(socket)), socket);
            } else {
                socket.close();
                context.reportError("A peer was turned away: " + limit + " are connected. Raise maxConnections.");
            }
        } catch (IOException e) {
            if (stop.sleep(PAUSE_AFTER_FAILURE_NS)) {
                context.reportError("Cannot accept a connection: " + e.getMessage());
            }
        }
    }

    private void serve(Socket plain) {
        try (plain) {
            plain.setKeepAlive(true);
            plain.setTcpNoDelay(true);
            try (Socket socket = tls == null ? plain : secure(plain, tls)) {
                session.run(socket);
            }
        } catch (IOException e) {
            if (!stop.isRaised()) {
                context.reportError(plain.getInetAddress().getHostAddress() + " was disconnected: " + e.getMessage());
            }
        }
    }

    private Socket secure(Socket plain, SSLContext with) throws IOException {
        SSLSocket socket = (SSLSocket) with.getSocketFactory().createSocket(plain, null, true);
        socket.setNeedClientAuth(context.settings().has("trust"));
        socket.setSoTimeout(HANDSHAKE_TIMEOUT_MS);
        socket.startHandshake();
        socket.setSoTimeout(0);
        return socket;
    }

    /** For a session to call: returns what breaks its connection from any other thread. */
    public Closeable breaker() {
        Thread own = Thread.currentThread();
        return () -> {
            Socket plain = connections.get(own);
            if (plain != null) {
                plain.close();
            }
        };
    }

    @Override
    public void close() throws IOException {
        stop.raise();
        server.close();
        StopSignal.join(acceptor);
        for (Socket socket : connections.values()) {
            socket.close();
        }
        for (Thread thread : connections.keySet()) {
            StopSignal.join(thread);
        }
    }
}
