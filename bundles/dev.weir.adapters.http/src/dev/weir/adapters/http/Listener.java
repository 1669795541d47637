package dev.weir.adapters.http;

import dev.weir.adapters.support.Intake;
import dev.weir.adapters.support.Tls;
import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.OutputAdapter;
import dev.weir.api.adapter.Settings;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.jetty.server.AbstractConnectionFactory;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.SecureRequestCustomizer;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.ssl.SslContextFactory;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.jspecify.annotations.Nullable;

/** An HTTP server for events. Its few threads each wait until their events are processed, which pushes back. */
final class Listener implements OutputAdapter {
    private static final int MAX_THREADS = 24;
    private static final long LEAST_IDLE_TIMEOUT_MS = 30_000;

    private @Nullable Server jetty;
    private @Nullable IntakeThread intake;
    private @Nullable Answers answers;

    @Override
    public void start(AdapterContext context) throws IOException {
        Settings settings = context.settings();
        List<EventType> types = Intake.eventTypes(context);
        if (types.isEmpty()
                || settings.has("requestId") == context.receivedTypes().isEmpty()) {
            throw new IOException(
                    types.isEmpty()
                            ? "name the type of the posted events after 'emits'."
                            : "to answer requests, both set 'requestId' and wire the answers to this adapter.");
        }
        if (settings.has("requestId")) {
            answers = new Answers(
                    settings.text("requestId"),
                    settings.duration("timeout"),
                    Stream.concat(types.stream(), context.receivedTypes().stream())
                            .toList());
        }
        System.getProperties().putIfAbsent("org.slf4j.simpleLogger.log.org.eclipse.jetty", "error");
        QueuedThreadPool threads = new QueuedThreadPool(MAX_THREADS, 2);
        threads.setName("weir-http-" + context.name());
        threads.setDaemon(true);
        Server server = new Server(threads);
        jetty = server;
        ServerConnector connector = connector(server, context);
        intake = new IntakeThread(context);
        server.setHandler(new Posts(settings, types, intake, answers));
        try {
            server.start();
        } catch (Exception e) {
            throw new IOException(
                    "cannot listen on %s:%d (%s). Choose another port, or stop what is using it."
                            .formatted(
                                    connector.getHost(),
                                    connector.getPort(),
                                    Objects.requireNonNullElse(e.getCause(), e).getMessage()),
                    e);
        }
        context.describe("listening on " + (Tls.isWanted(settings) ? "https://" : "http://") + connector.getHost() + ":"
                + connector.getLocalPort());
    }

    private static ServerConnector connector(Server server, AdapterContext context) throws IOException {
        Settings settings = context.settings();
        HttpConfiguration configuration = new HttpConfiguration();
        configuration.setSendServerVersion(false);
        SslContextFactory.Server tls = null;
        if (Tls.isWanted(settings)) {
            tls = new SslContextFactory.Server();
            tls.setSslContext(Tls.context(context));
            tls.setNeedClientAuth(settings.has("trust"));
            // Whether the certificate suits the host's name is for the caller to judge.
            configuration.addCustomizer(new SecureRequestCustomizer(false));
        }
        ServerConnector connector = new ServerConnector(
                server, 1, 1, AbstractConnectionFactory.getFactories(tls, new HttpConnectionFactory(configuration)));
        connector.setHost(settings.text("host"));
        connector.setPort(settings.integer("port", 0, 65_535));
        connector.setIdleTimeout(
                LEAST_IDLE_TIMEOUT_MS + settings.duration("timeout").toMillis());
        server.addConnector(connector);
        return connector;
    }

    @Override
    public void write(Row event) throws IOException {
        if (answers == null || !answers.answer(event)) {
            throw new IOException("no request waits for this answer: it timed out, or has been answered already.");
        }
    }

    @Override
    public void stop() throws IOException {
        if (intake != null) {
            intake.stop();
        }
        if (answers != null) {
            answers.abandonAll();
        }
        try {
            if (jetty != null) {
                jetty.stop();
            }
        } catch (Exception e) {
            throw new IOException("the listener did not stop: " + e.getMessage(), e);
        }
    }
}
