package dev.weir.adapters.http;

import dev.weir.adapters.support.Intake;
import dev.weir.adapters.support.StopSignal;
import dev.weir.api.adapter.AdapterContext;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import java.util.function.Function;

/** The one thread that takes an adapter's events into the network, in the order in which their bodies were read. */
final class IntakeThread {
    /** An empty item is the last. */
    private final BlockingQueue<Optional<Consumer<Intake>>> queue = new LinkedBlockingQueue<>();

    private final Thread thread;
    private boolean stopped;

    IntakeThread(AdapterContext context) {
        this.thread = context.startThread("intake", () -> run(context));
    }

    /** The callers bound the queue: each either waits for its result or looks at {@link #backlog()} first. */
    synchronized <T> CompletableFuture<T> submit(Function<Intake, T> work) {
        CompletableFuture<T> result = new CompletableFuture<>();
        if (stopped) {
            result.completeExceptionally(new IOException("The adapter is stopping."));
        } else {
            queue.add(Optional.of(intake -> result.completeAsync(() -> work.apply(intake), Runnable::run)));
        }
        return result;
    }

    int backlog() {
        return queue.size();
    }

    private void run(AdapterContext context) {
        // A body is one record of a journal, so that a full disk or a crash takes all of it or none.
        try (Intake intake = context.journalId().isPresent() ? Intake.withOwnBatches(context) : new Intake(context)) {
            for (Optional<Consumer<Intake>> work = queue.take(); work.isPresent(); work = queue.take()) {
                work.get().accept(intake);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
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
