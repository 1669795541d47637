package dev.weir.bench;

import dev.weir.api.admin.ApplicationStatus;
import dev.weir.api.admin.NodeStatus;
import dev.weir.bench.load.Load;
import dev.weir.bench.load.Tape;
import dev.weir.client.WeirClient;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An application on the bench's server. Closing it undeploys it. */
public final class Deployed implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final long POLL_MS = 10;
    private static final Pattern PORT = Pattern.compile(".*:(\\d+)");

    private final ServerProcess server;
    private final String name;
    private boolean closed;

    Deployed(ServerProcess server, Path project) {
        this.server = server;
        name = server.client().deploy(project).application();
    }

    public WeirClient client() {
        return server.client();
    }

    /** For requests that do not go through the client. */
    public String readToken() throws IOException {
        return server.readToken();
    }

    public String name() {
        return name;
    }

    public ApplicationStatus status() {
        return client().status(name);
    }

    /** Its counters at this moment. */
    public NodeStatus node(String node) {
        return status().node(node).orElseThrow(() -> new BenchException(name + " has no node named " + node + "."));
    }

    /** The port on which an adapter listens. */
    public int port(String adapter) {
        String detail = node(adapter).detail();
        Matcher port = PORT.matcher(detail);
        if (!port.lookingAt()) {
            throw new BenchException(adapter + " does not listen: " + detail);
        }
        return Integer.parseInt(port.group(1));
    }

    /** The way for a tape into an adapter that listens. */
    public Load.Connection connection(String adapter, Tape tape) {
        return new Load.Connection(new InetSocketAddress(InetAddress.getLoopbackAddress(), port(adapter)), tape);
    }

    /** What the whole server has used so far. */
    public Duration cpuTime() {
        return server.cpuTime();
    }

    /** Asks again and again until something is so. Fails after two minutes, or if the application stops running. */
    public void await(String what, BooleanSupplier condition) throws InterruptedException {
        long deadlineNs = System.nanoTime() + PATIENCE.toNanos();
        for (long polls = 1; !condition.getAsBoolean(); polls++) {
            if (polls % 100 == 0) {
                requireRunning();
            }
            if (System.nanoTime() - deadlineNs > 0) {
                throw new BenchException("Gave up waiting for " + what + ". " + status().faults());
            }
            TimeUnit.MILLISECONDS.sleep(POLL_MS);
        }
    }

    /** Fails if the server has suspended the application, as it does when the rules hold too much. */
    public void requireRunning() {
        ApplicationStatus status = status();
        if (status.state() != ApplicationStatus.State.RUNNING) {
            throw new BenchException("The application is " + status.state() + ": " + status.reason());
        }
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            client().undeploy(name);
        }
    }
}
