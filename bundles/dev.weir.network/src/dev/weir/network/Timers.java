package dev.weir.network;

import dev.weir.network.journal.Entry;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The thread that fires an application's timers when no event comes along to do it. */
final class Timers {
    /** The wall clock can be set, so no sleep is long. */
    private static final long LONGEST_SLEEP_MS = 1_000;

    private volatile @Nullable Thread thread;
    private volatile boolean stopped;

    void start(Site site) {
        thread = site.startThread("clock", "timers", () -> run(site));
    }

    /** Says that a timer is now due sooner than the thread may think. */
    void wake() {
        LockSupport.unpark(thread);
    }

    void stop() {
        stopped = true;
        wake();
        Thread running = thread;
        if (running != null) {
            Waiting.forEnd(running);
        }
    }

    private void run(Site site) {
        Gate.Ticket ticket = new Gate.Ticket(true);
        try (Passage passage = Passage.open(site)) {
            while (!stopped) {
                long sleepMs = Math.min(LONGEST_SLEEP_MS, nextTimerMs(site.graph()) - System.currentTimeMillis());
                if (sleepMs > 0) {
                    LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(sleepMs));
                } else if (passage.begin(ticket, System.nanoTime())) {
                    Durability durability = passage.graph().durability();
                    if (durability == null) {
                        fire(passage);
                    } else {
                        step(passage, durability);
                    }
                }
                // Only a stuck POJO gets this thread interrupted, and that is dealt with by now.
                Thread.interrupted();
            }
        }
    }

    private static long nextTimerMs(Graph graph) {
        long earliestMs = Long.MAX_VALUE;
        for (Partition partition : graph.partitions()) {
            earliestMs = Math.min(earliestMs, partition.nextTimerMs());
        }
        return earliestMs;
    }

    /** In a durable application, time passes by a record. One at a time is enough. */
    private void step(Passage passage, Durability durability) {
        CompletableFuture<?> processed;
        try {
            processed = durability.refusal().isPresent()
                    ? new CompletableFuture<>().completeOnTimeout(true, LONGEST_SLEEP_MS, TimeUnit.MILLISECONDS)
                    : durability.submit(new Entry.Clock()).processed();
        } finally {
            passage.end();
        }
        processed.whenComplete((result, failure) -> wake());
        while (!stopped && !processed.isDone()) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(LONGEST_SLEEP_MS));
        }
    }

    private static void fire(Passage passage) {
        try {
            for (Partition partition : passage.graph().partitions()) {
                if (partition.nextTimerMs() <= System.currentTimeMillis()) {
                    partition.fireTimers(passage);
                }
            }
        } finally {
            passage.end();
        }
    }
}
