package dev.weir.server.admin;

import dev.weir.server.ServerOptions;
import dev.weir.server.StartException;
import java.io.IOException;
import java.net.URI;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.SecureRequestCustomizer;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.SslConnectionFactory;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.ssl.SslContextFactory;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.jspecify.annotations.Nullable;

/** Jetty, with plain HTTP on loopback and, if asked for, TLS on another address. There is no third way. */
public final class Listeners implements AutoCloseable {
    private static final String LOOPBACK = "127.0.0.1";
    private static final int MAX_THREADS = 100;

    /** How long a client may neither send nor read. It also ends a follower that has stopped reading. */
    private static final long IDLE_TIMEOUT_MS = 300_000;

    private final Server jetty;
    private final ServerConnector plain;
    private @Nullable ServerConnector secure;

    private Listeners() {
        System.getProperties().putIfAbsent("org.slf4j.simpleLogger.log.org.eclipse.jetty", "error");
        QueuedThreadPool threads = new QueuedThreadPool(MAX_THREADS, 4);
        threads.setName("weir-admin");
        threads.setDaemon(true);
        threads.setStopTimeout(1_000);
        jetty = new Server(threads);
        jetty.setErrorHandler(AdminApi::refuseMalformed);
        plain = new ServerConnector(jetty, 1, 1, new HttpConnectionFactory(configuration()));
    }

    /** Takes the ports. Connections wait until {@link #serve}. */
    public static Listeners bind(int port, ServerOptions.@Nullable Tls tls) throws StartException {
        Listeners listeners = new Listeners();
        try {
            listeners.open(listeners.plain, LOOPBACK, port);
            if (tls != null) {
                listeners.openSecure(tls);
            }
            return listeners;
        } catch (StartException e) {
            listeners.plain.close();
            throw e;
        }
    }

    private void openSecure(ServerOptions.Tls tls) throws StartException {
        SslContextFactory.Server keys = new SslContextFactory.Server();
        try {
            keys.setKeyStore(
                    KeyStore.getInstance(tls.keyStore().toFile(), tls.password().toCharArray()));
        } catch (IOException | GeneralSecurityException | IllegalArgumentException e) {
            throw new StartException("Cannot open the key store " + tls.keyStore() + ": " + e.getMessage(), e);
        }
        keys.setKeyStorePassword(tls.password());
        HttpConfiguration configuration = configuration();
        // Refuses a Host that the certificate does not name.
        configuration.addCustomizer(new SecureRequestCustomizer(true));
        ServerConnector connector = new ServerConnector(
                jetty, 1, 1, new SslConnectionFactory(keys, "http/1.1"), new HttpConnectionFactory(configuration));
        open(connector, tls.address(), tls.port());
        secure = connector;
    }

    private static HttpConfiguration configuration() {
        HttpConfiguration configuration = new HttpConfiguration();
        configuration.setSendServerVersion(false);
        return configuration;
    }

    private void open(ServerConnector connector, String address, int port) throws StartException {
        connector.setHost(address);
        connector.setPort(port);
        connector.setIdleTimeout(IDLE_TIMEOUT_MS);
        try {
            connector.open();
        } catch (IOException | IllegalArgumentException e) {
            String reason = Objects.requireNonNullElse(e.getCause(), e).getMessage();
            throw new StartException(
                    "Cannot listen on %s:%d: %s. Choose another port; 0 picks a free one."
                            .formatted(address, port, Objects.requireNonNullElse(reason, "no such address")),
                    e);
        }
        jetty.addConnector(connector);
    }

    public void serve(AdminApi api) throws StartException {
        jetty.setHandler(new Handler.Abstract() {
            @Override
            public boolean handle(Request request, Response response, Callback callback) {
                api.handle(request, response, callback);
                return true;
            }
        });
        try {
            jetty.start();
        } catch (Exception e) {
            throw new StartException("The admin API did not start: " + e.getMessage(), e);
        }
    }

    public URI url() {
        return URI.create("http://" + LOOPBACK + ":" + plain.getLocalPort());
    }

    public Optional<URI> tlsUrl() {
        return Optional.ofNullable(secure).map(connector -> {
            String host = connector.getHost().contains(":") ? "[" + connector.getHost() + "]" : connector.getHost();
            return URI.create("https://" + host + ":" + connector.getLocalPort());
        });
    }

    @Override
    public void close() throws IOException {
        try {
            jetty.stop();
        } catch (Exception e) {
            throw new IOException("The admin API did not stop", e);
        } finally {
            plain.close();
            if (secure != null) {
                secure.close();
            }
        }
    }
}
