package dev.weir.bench;

import dev.weir.api.admin.ApplicationStatus;
import dev.weir.bench.load.Load;
import dev.weir.bench.load.LoadGenerator;
import dev.weir.bench.load.Pace;
import dev.weir.bench.load.RemoteLoad;
import dev.weir.bench.load.Tape;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Puts load on an application whose inputs are {@link Parts#source}s, and measures it. */
public record Driver(Deployed application, Setup.Wiring wiring) {
    /**
     * Connects, sends a lead-in, waits until that is through, and then measures.
     *
     * @param tapes one for each connection, by the node that they go to
     * @param rate events a second on all connections together, or 0 for as many as the server takes
     */
    public Run run(Map<String, List<Tape>> tapes, long rate, Duration leadIn, Duration length)
            throws IOException, InterruptedException {
        List<Load.Connection> connections = new ArrayList<>();
        tapes.forEach((node, each) ->
                each.forEach(tape -> connections.add(application.connection(Parts.inputOf(node, wiring), tape))));
        Set<String> inputs =
                tapes.keySet().stream().map(node -> Parts.inputOf(node, wiring)).collect(Collectors.toSet());
        double rateEach = rate / (double) connections.size();
        try (Load load = wiring.inside() ? new RemoteLoad(connections) : new LoadGenerator(connections)) {
            // The first pause and reset make the JIT compiler start over on the events' path, so they are rehearsed.
            leadIn(load, Pace.orGiveUp(rateEach, leadIn.dividedBy(2)), inputs);
            ApplicationStatus before = leadIn(load, Pace.orGiveUp(rateEach, leadIn.dividedBy(2)), inputs);
            Duration cpuBefore = application.cpuTime();
            long startNs = System.nanoTime();
            long events = load.run(Pace.orGiveUp(rateEach, length)).events();
            load.finish();
            long endNs = System.nanoTime();
            Duration cpu = application.cpuTime().minus(cpuBefore);
            ApplicationStatus after = application.status();
            if (!isDrained(after)) {
                after = awaitDrained(inputs, 0);
                endNs = System.nanoTime();
            }
            return new Run(
                    rate,
                    length,
                    events,
                    Duration.ofNanos(endNs - startNs),
                    cpu,
                    lost(after) - lost(before),
                    application.client().latency(application.name()).paths(),
                    load.sentEach());
        } catch (IOException e) {
            application.requireRunning();
            throw e;
        }
    }

    /** Sends, waits until that is through, and starts the measuring of latency afresh. */
    private ApplicationStatus leadIn(Load load, Pace pace, Set<String> inputs)
            throws IOException, InterruptedException {
        long takenBefore = taken(application.status(), inputs);
        ApplicationStatus drained =
                awaitDrained(inputs, takenBefore + load.run(pace).events());
        application.client().resetLatency(application.name());
        return drained;
    }

    private ApplicationStatus awaitDrained(Set<String> inputs, long events) throws InterruptedException {
        application.await("the events to be processed", () -> {
            ApplicationStatus status = application.status();
            return taken(status, inputs) >= events && isDrained(status);
        });
        return application.status();
    }

    private static long taken(ApplicationStatus status, Set<String> inputs) {
        return status.nodes().stream()
                .filter(node -> inputs.contains(node.name()))
                .mapToLong(node -> node.out() + node.errors())
                .sum();
    }

    /** Events that a processor holds back to put them in order are no backlog. */
    private static boolean isDrained(ApplicationStatus status) {
        return status.nodes().stream().noneMatch(node -> "channel".equals(node.kind()) && node.queued() > 0);
    }

    private static long lost(ApplicationStatus status) {
        return status.nodes().stream()
                .mapToLong(node -> node.dropped() + node.errors())
                .sum();
    }
}
