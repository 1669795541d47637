package dev.weir.adapters.http;

import dev.weir.adapters.support.SocketListener;
import dev.weir.adapters.support.Tls;
import dev.weir.api.adapter.AdapterContext;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Predicate;
import org.eclipse.jetty.io.Connection;
import org.eclipse.jetty.server.AbstractConnectionFactory;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.SecureRequestCustomizer;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.ssl.SslContextFactory;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** Jetty on an adapter's {@code host}, over TLS if its settings ask for it. */
public final class WebServer implements Closeable {
    private final AdapterContext context;
    private final Server jetty;

    public WebServer(AdapterContext context, int maxThreads) {
        this(context, maxThreads, nextRead -> false);
    }

    /**
     * @param takesOver is offered the reading of a connection's next request, on a thread that has answered the last
     *     one late. Jetty wakes a thread of its own for that unless this returns true. The handler must never block
     */
    WebServer(AdapterContext context, int maxThreads, Predicate<Runnable> takesOver) {
        System.getProperties().putIfAbsent("org.slf4j.simpleLogger.log.org.eclipse.jetty", "error");
        QueuedThreadPool threads = new QueuedThreadPool(maxThreads, 2) {
            @Override
            public void execute(Runnable task) {
                if (!(task instanceof Connection && takesOver.test(task))) {
                    super.execute(task);
                }
            }
        };
        threads.setName("weir-http-" + context.name());
        threads.setDaemon(true);
        this.context = context;
        this.jetty = new Server(threads);
    }

    /** Returns the URL that it serves. */
    public String start(int port, Duration idleTimeout, Handler handler) throws IOException {
        String host = context.settings().text("host");
        ServerConnector connector = connector();
        connector.setHost(host);
        connector.setPort(port);
        connector.setIdleTimeout(idleTimeout.toMillis());
        jetty.addConnector(connector);
        jetty.setHandler(handler);
        // Otherwise Jetty assumes that any handler may block, and hands each request to another thread.
        jetty.setDynamic(false);
        try {
            jetty.start();
        } catch (Exception e) {
            throw SocketListener.cannotListen(
                    InetSocketAddress.createUnresolved(host, port), Objects.requireNonNullElse(e.getCause(), e));
        }
        return (Tls.isWanted(context.settings()) ? "https://" : "http://") + host + ":" + connector.getLocalPort();
    }

    private ServerConnector connector() throws IOException {
        HttpConfiguration configuration = new HttpConfiguration();
        configuration.setSendServerVersion(false);
        SslContextFactory.Server tls = null;
        if (Tls.isWanted(context.settings())) {
            tls = new SslContextFactory.Server();
            tls.setSslContext(Tls.context(context));
            tls.setNeedClientAuth(context.settings().has("trust"));
            // Whether the certificate suits the host's name is for the caller to judge.
            configuration.addCustomizer(new SecureRequestCustomizer(false));
        }
        return new ServerConnector(
                jetty, 1, 1, AbstractConnectionFactory.getFactories(tls, new HttpConnectionFactory(configuration)));
    }

    @Override
    public void close() throws IOException {
        try {
            jetty.stop();
        } catch (Exception e) {
            throw new IOException("the listener did not stop: " + e.getMessage(), e);
        }
    }
}
