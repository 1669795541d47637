package dev.weir.benchmarks;

import com.sun.management.ThreadMXBean;
import dev.weir.benchmarks.events.Pool;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.Comparator;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Deploys a workload, takes the checksum, warms up and times it, all on the calling thread. */
final class Trial {

    private static final int LEAST_WARM_ROUNDS = 3;
    private static final int MOST_WARM_ROUNDS = 60;
    /** The compiler is idle if it works for less than a twentieth of a round. */
    private static final long IDLE_COMPILER_SHARE = 20;

    private static final ThreadMXBean THREADS = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);

    private final Contender contender;
    private final Pool pool;
    private final long roundNs;
    private int next;

    private record Round(double eventsPerSecond, double bytesPerEvent) {}

    private Trial(Contender contender, Pool pool, int roundMs) {
        this.roundNs = roundMs * 1_000_000L;
        this.contender = contender;
        this.pool = pool;
    }

    /** Takes the checksum alone, so the rates are zero. It leaves the pool as it was. */
    static Measurement check(Workload workload, Rival engine, Pool pool) {
        return run(workload, engine, () -> pool, 0, 0);
    }

    static Measurement time(Workload workload, Rival engine, int rounds, int roundMs) {
        if (!workload.hasRate()) {
            return run(workload, engine, () -> workload.pool(Pool.Extent.CHECKED), 0, 0);
        }
        Pool pool = workload.pool(Pool.Extent.WHOLE);
        // Compacts the pool before anything else is made, so that each engine finds it laid out alike.
        System.gc();
        return run(workload, engine, () -> pool, rounds, roundMs);
    }

    private static Measurement run(Workload workload, Rival engine, Supplier<Pool> events, int rounds, int roundMs) {
        var sink = new Sink();
        long startNs = System.nanoTime();
        try (Contender contender = workload.start(engine, sink)) {
            long deployMs = (System.nanoTime() - startNs) / 1_000_000;
            Pool pool = events.get();
            contender.prepare(pool);
            if (rounds > 0) {
                // What deploying and preparing left behind is not collected in a timed round.
                System.gc();
            }
            var trial = new Trial(contender, pool, roundMs);
            trial.sendChecked();
            String checksum = sink.checksum();
            long results = sink.count();
            Round median = rounds == 0 ? new Round(0, 0) : trial.medianOf(rounds);
            return new Measurement(
                    workload.name(),
                    engine.toString(),
                    Math.round(median.eventsPerSecond()),
                    Math.round(median.bytesPerEvent() * 100) / 100.0,
                    checksum,
                    results,
                    deployMs);
        }
    }

    private void sendChecked() {
        for (; next < pool.checked(); next += Contender.CHUNK) {
            contender.send(pool, next);
        }
    }

    private Round medianOf(int rounds) {
        warmUp();
        return Stream.generate(this::round)
                .limit(rounds)
                .sorted(Comparator.comparingDouble(Round::eventsPerSecond))
                .toList()
                .get(rounds / 2);
    }

    /** Runs until the JIT compiler falls idle. */
    private void warmUp() {
        CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
        for (int done = 1; done <= MOST_WARM_ROUNDS; done++) {
            long beforeMs = compiler.getTotalCompilationTime();
            round();
            if (done >= LEAST_WARM_ROUNDS
                    && compiler.getTotalCompilationTime() - beforeMs <= roundNs / 1_000_000 / IDLE_COMPILER_SHARE) {
                return;
            }
        }
    }

    /** Sends for the length of a round. The clock stops between laps. */
    private Round round() {
        long events = 0;
        long bytes = 0;
        long elapsedNs = 0;
        int size = pool.events().length;
        while (elapsedNs < roundNs) {
            if (next == size) {
                pool.nextLap();
                contender.prepare(pool);
                next = 0;
            }
            bytes -= THREADS.getCurrentThreadAllocatedBytes();
            long startNs = System.nanoTime() - elapsedNs;
            do {
                contender.send(pool, next);
                next += Contender.CHUNK;
                events += Contender.CHUNK;
                elapsedNs = System.nanoTime() - startNs;
            } while (next < size && elapsedNs < roundNs);
            bytes += THREADS.getCurrentThreadAllocatedBytes();
        }
        return new Round(events * 1e9 / elapsedNs, (double) bytes / events);
    }
}
