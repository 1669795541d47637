package dev.weir.network;

import dev.weir.latency.LatencyMonitor;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The parts of an application that last from one deployment to the next, and that its nodes share. */
final class Site {
    final String name;
    final Surroundings surroundings;
    final Gate gate = new Gate();
    final Secrets secrets = new Secrets();
    final Faults faults;
    final LatencyMonitor latency;
    final Set<Passage> passages = ConcurrentHashMap.newKeySet();
    final Timers timers;

    /** How often an output has been stopped with an event that it had not delivered. */
    final AtomicLong outputsCutOff = new AtomicLong();

    private volatile @Nullable Graph graph;

    /** Set before the first durable graph is deployed. Ask a graph whether it is one. */
    volatile @Nullable Durability durability;

    Site(String name, Surroundings surroundings) {
        this.name = name;
        this.surroundings = surroundings;
        faults = new Faults(name, secrets, surroundings.log());
        latency = new LatencyMonitor(name, surroundings.stalls(), surroundings.probes());
        timers = new Timers();
    }

    boolean isDeployed() {
        return graph != null;
    }

    /** The graph that runs. It does not change while a batch is inside the gate. */
    Graph graph() {
        Graph running = graph;
        if (running == null) {
            throw new NetworkException("'" + name + "' is not deployed.");
        }
        return running;
    }

    void install(Graph next) {
        graph = next;
    }

    String hasStopped() {
        return "'" + name + "' has been stopped.";
    }

    Path dataFolder() {
        try {
            return Files.createDirectories(surroundings.dataRoot().resolve(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Starts a thread whose name says whose it is, and whose failure is a fault of that node. */
    Thread startThread(String node, String purpose, Runnable work) {
        return Thread.ofPlatform()
                .name("weir-" + name + "-" + node + "-" + purpose)
                .daemon()
                .uncaughtExceptionHandler((thread, failure) -> faults.report(node, null, failure, null))
                .start(work);
    }
}
