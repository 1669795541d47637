package dev.weir.adapters.support;

import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.Settings;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketException;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;
import org.jspecify.annotations.Nullable;

/**
 * Makes one connection after another to the {@code host} and {@code port} of an adapter's settings, over TLS if they ask
 * for it. One thread connects; any may hang up or close.
 */
public final class Dialer implements Closeable {
    private static final int TIMEOUT_MS = 5_000;

    private final String host;
    private final int port;
    private final @Nullable SSLContext tls;
    private @Nullable Socket plain;
    private boolean closed;

    public Dialer(AdapterContext context) throws IOException {
        Settings settings = context.settings();
        this.host = settings.text("host");
        this.port = settings.integer("port", 1, 65_535);
        this.tls = Tls.isWantedByClient(settings) ? Tls.context(context) : null;
    }

    public String address() {
        return host + ":" + port;
    }

    /** Hangs up, and connects anew. A certificate must be for the host's name. */
    public Socket connect() throws IOException {
        Socket socket = next();
        socket.setTcpNoDelay(true);
        socket.setKeepAlive(true);
        socket.connect(new InetSocketAddress(host, port), TIMEOUT_MS);
        if (tls == null) {
            return socket;
        }
        SSLSocket secure = (SSLSocket) tls.getSocketFactory().createSocket(socket, host, port, true);
        SSLParameters parameters = secure.getSSLParameters();
        parameters.setEndpointIdentificationAlgorithm("HTTPS");
        secure.setSSLParameters(parameters);
        secure.setSoTimeout(TIMEOUT_MS);
        secure.startHandshake();
        secure.setSoTimeout(0);
        return secure;
    }

    private synchronized Socket next() throws IOException {
        hangUp();
        if (closed) {
            throw new SocketException("the adapter has stopped");
        }
        plain = new Socket();
        return plain;
    }

    /** Ends the connection, and with it any read or write that is blocked. */
    public synchronized void hangUp() throws IOException {
        if (plain != null) {
            plain.close();
        }
    }

    @Override
    public synchronized void close() throws IOException {
        closed = true;
        hangUp();
    }
}
