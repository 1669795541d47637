package dev.weir.server;

import dev.weir.latency.StallRecorder;
import dev.weir.latency.Stalls;
import dev.weir.server.deploy.Deployments;
import dev.weir.server.home.ServerLog;
import dev.weir.streams.Streams;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** What the server does of its own accord: it warms up once it is ready, and looks after applications and streams. */
final class Background implements AutoCloseable {
    private final ScheduledExecutorService threads = Executors.newScheduledThreadPool(
            2, Thread.ofPlatform().name("weir-background-", 1).daemon().factory());
    private volatile @Nullable StallRecorder recorder;

    Background(Deployments deployments, Streams streams, Stalls stalls, boolean findsCauses, ServerLog log) {
        threads.scheduleAtFixedRate(
                surviving("inspect the applications", deployments::inspect, log), 1, 1, TimeUnit.SECONDS);
        threads.scheduleWithFixedDelay(
                surviving("tidy the streams", () -> streams.tidy(System.currentTimeMillis()), log),
                1,
                1,
                TimeUnit.SECONDS);
        threads.execute(() -> {
            deployments.warmUp();
            try {
                recorder = findsCauses && !threads.isShutdown() ? new StallRecorder(stalls) : null;
            } catch (IllegalStateException | LinkageError e) {
                log.warn(ServerLog.SERVER, "Flight Recorder is not available, so slow events get no cause: " + e);
            }
        });
    }

    /** An executor would end a repeated task at its first failure, without a word. A full heap may well pass. */
    static Runnable surviving(String purpose, Runnable task, ServerLog log) {
        return () -> {
            try {
                task.run();
            } catch (RuntimeException | LinkageError | VirtualMachineError e) {
                log.error("Cannot " + purpose, e);
            }
        };
    }

    @Override
    public void close() {
        threads.close();
        StallRecorder running = recorder;
        if (running != null) {
            running.close();
        }
    }
}
