package dev.weir.server;

import dev.weir.journal.Disk;
import dev.weir.latency.Stalls;
import dev.weir.network.Exchange;
import dev.weir.network.Surroundings;
import dev.weir.server.admin.AdminApi;
import dev.weir.server.admin.Listeners;
import dev.weir.server.deploy.Container;
import dev.weir.server.deploy.Deployments;
import dev.weir.server.home.Home;
import dev.weir.server.home.ServerLog;
import dev.weir.streams.Streams;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;

/** A running server: its home, its OSGi framework, its applications and its admin API. */
public final class WeirServer implements AutoCloseable {
    private final Deque<AutoCloseable> parts = new ArrayDeque<>();
    private final CountDownLatch stopRequested = new CountDownLatch(1);
    private final Stalls stalls = new Stalls();
    private final ServerLog log;
    private final Listeners listeners;

    private WeirServer(ServerOptions options) throws StartException {
        try {
            Home home = own(Home.claim(options.home()));
            log = own(new ServerLog(home.file("server.log")));
            // Before anything slow, so that a port in use is reported at once.
            listeners = own(Listeners.bind(options.port(), options.tls()));
            Container container = own(Container.start(home, log));
            Streams streams = own(new Streams(
                    Disk.REAL, home.privateFolder("streams"), warning -> log.warn(ServerLog.SERVER, warning)));
            streams.restore();
            Surroundings surroundings = new Surroundings(
                    new Exchange(),
                    stalls,
                    container::probes,
                    log::add,
                    home.file("data"),
                    !Boolean.getBoolean("weir.debugging"),
                    streams);
            Deployments deployments = own(new Deployments(home, container, surroundings, options.environment(), log));
            deployments.restore();
            listeners.serve(own(new AdminApi(home, deployments, streams, log, stopRequested::countDown)));
            // Once more, so that requests end before the applications do.
            own(listeners);
            own(home.announce(listeners.url()));
            log.info(ServerLog.SERVER, "ready on " + listeners.url());
            own(new Background(deployments, streams, stalls, options.findsCauses(), log));
        } catch (IOException | UncheckedIOException e) {
            close();
            throw new StartException("Cannot use the home folder " + options.home() + ": " + e, e);
        } catch (StartException | RuntimeException e) {
            close();
            throw e;
        }
    }

    /** Returns once the stored applications run again and the admin API answers. */
    public static WeirServer start(ServerOptions options) throws StartException {
        return new WeirServer(options);
    }

    private <T extends AutoCloseable> T own(T part) {
        parts.push(part);
        return part;
    }

    /** Of the admin API on loopback. */
    public URI url() {
        return listeners.url();
    }

    public Optional<URI> tlsUrl() {
        return listeners.tlsUrl();
    }

    ServerLog log() {
        return log;
    }

    /** Waits until someone asks through the admin API for the server to stop. */
    public void awaitStopRequest() throws InterruptedException {
        stopRequested.await();
    }

    /** Stops the applications, letting their queues drain. They stay deployed, and come back at the next start. */
    @Override
    public synchronized void close() {
        while (!parts.isEmpty()) {
            try {
                parts.pop().close();
            } catch (Exception e) {
                System.getLogger(WeirServer.class.getName()).log(System.Logger.Level.WARNING, "While stopping", e);
            }
        }
    }
}
