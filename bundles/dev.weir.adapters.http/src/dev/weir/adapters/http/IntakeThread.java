package dev.weir.adapters.http;

import dev.weir.adapters.support.Intake;
import dev.weir.adapters.support.StopSignal;
import dev.weir.api.EventType;
import dev.weir.api.RowWriter;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.Receipt;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * The one thread that takes an adapter's events into the network, in the order in which their bodies were read. Single
 * events that have waited together go in one batch, so that they share the wait for an output such as a broker.
 */
final class IntakeThread {
    /** Fewer than an {@link Intake} puts into a batch, so that one receipt is right for all. */
    private static final int MOST_TOGETHER = 32;

    /** What became of a body, once its batch has ended. */
    record Sent(Body.Outcome outcome, Receipt receipt) {}

    private record Job(
            Body body, EventType type, Consumer<RowWriter> complete, boolean shares, CompletableFuture<Sent> sent) {}

    /** An empty item is the last. */
    private final BlockingQueue<Optional<Job>> queue = new LinkedBlockingQueue<>();

    /** A body is then one record of a journal, so that a full disk or a crash takes all of it or none. */
    private final boolean durable;

    /** The thread's own. */
    private final Queue<Runnable> afterBatch = new ArrayDeque<>();

    private final Thread thread;
    private boolean stopped;

    IntakeThread(AdapterContext context) {
        this.durable = context.journalId().isPresent();
        this.thread = context.startThread("intake", () -> run(context));
    }

    /**
     * The callers bound the queue: each either waits for its result or looks at {@link #backlog()} first.
     *
     * @param complete as for {@link Body#send}
     */
    CompletableFuture<Sent> submit(Body body, EventType type, Consumer<RowWriter> complete) {
        Job job = new Job(body, type, complete, !durable && body.isLoneObject(), new CompletableFuture<>());
        synchronized (this) {
            if (stopped) {
                return CompletableFuture.failedFuture(new IOException("The adapter is stopping."));
            }
            queue.add(Optional.of(job));
        }
        return job.sent;
    }

    int backlog() {
        return queue.size();
    }

    /** Takes a task that never blocks, if it is this thread that asks. That is cheaper than waking another. */
    boolean runAfterBatch(Runnable task) {
        return Thread.currentThread() == thread && afterBatch.add(task);
    }

    private void run(AdapterContext context) {
        try (Intake intake = durable ? Intake.withOwnBatches(context) : new Intake(context)) {
            for (Optional<Job> first = queue.take(); first.isPresent(); first = queue.take()) {
                send(batchFrom(first.get()), intake);
                while (!afterBatch.isEmpty()) {
                    afterBatch.remove().run();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private List<Job> batchFrom(Job first) {
        List<Job> batch = new ArrayList<>();
        batch.add(first);
        while (first.shares && batch.size() < MOST_TOGETHER && nextShares()) {
            batch.add(queue.remove().orElseThrow());
        }
        return batch;
    }

    private boolean nextShares() {
        Optional<Job> next = queue.peek();
        return next != null && next.filter(Job::shares).isPresent();
    }

    private static void send(List<Job> batch, Intake intake) {
        List<CompletableFuture<Body.Outcome>> outcomes = new ArrayList<>(batch.size());
        for (Job job : batch) {
            outcomes.add(attempt(() -> job.body.send(job.type, intake, job.complete)));
        }
        CompletableFuture<Receipt> receipt = attempt(intake::receipt);
        for (int i = 0; i < batch.size(); i++) {
            CompletableFuture<Body.Outcome> outcome = outcomes.get(i);
            batch.get(i).sent.completeAsync(() -> new Sent(outcome.join(), receipt.join()), Runnable::run);
        }
    }

    /** Does the work now. Any failure is for its request to report, and does not end the thread. */
    private static <T> CompletableFuture<T> attempt(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Runnable::run);
    }

    /** Finishes what has been submitted. */
    void stop() throws IOException {
        synchronized (this) {
            stopped = true;
            queue.add(Optional.empty());
        }
        StopSignal.join(thread);
    }
}
