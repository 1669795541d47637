package dev.weir.network;

import static java.util.Objects.requireNonNull;

import dev.weir.api.adapter.Receipt;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * The receipt of an application that is not durable: its events are processed once they have left the queues.
 *
 * @param upcoming the graph whose queues it has yet to begin waiting for, if there is one
 */
record QueueReceipt(CompletableFuture<Void> processed, AtomicReference<@Nullable Graph> upcoming) implements Receipt {
    static final QueueReceipt DONE = new QueueReceipt(CompletableFuture.completedFuture(null));

    private QueueReceipt(CompletableFuture<Void> processed) {
        this(processed, new AtomicReference<>());
    }

    static QueueReceipt refused(Site site) {
        return new QueueReceipt(CompletableFuture.failedFuture(new IOException(site.hasStopped())));
    }

    /** The receipt for what has gone into a graph by now. It is honoured no earlier than this one. */
    QueueReceipt next(Graph graph) {
        if (processed.isDone() && graph.isDrained()) {
            return DONE;
        }
        // Each wait lasts as long as the queues are, so one for every batch would fall ever further behind.
        if (upcoming.get() == graph) {
            return this;
        }
        AtomicReference<@Nullable Graph> awaited = new AtomicReference<>(graph);
        Runnable wait = () -> {
            awaited.set(null);
            awaitQueues(graph);
        };
        return new QueueReceipt(
                processed.exceptionally(earlierFailure -> null).thenRunAsync(wait, Thread::startVirtualThread),
                awaited);
    }

    /** This receipt, failed if more outputs than so many have been cut off by the time that it is due. */
    QueueReceipt unlessCutOff(Site site, long before) {
        return new QueueReceipt(processed.thenRun(() -> {
            if (site.outputsCutOff.get() != before) {
                throw new NetworkException("An output of '" + site.name + "' was stopped before it had delivered.");
            }
        }));
    }

    private static void awaitQueues(Graph graph) {
        boolean through = false;
        while (!through) {
            // A queue that is closed counts what it held as finished, so this ends.
            through = graph.awaitQueuedEvents();
        }
        if (graph.hasAbandonedEvents()) {
            throw new NetworkException(graph.site().hasStopped());
        }
    }

    @Override
    public void await() throws IOException {
        try {
            processed.get();
        } catch (ExecutionException e) {
            throw new IOException(requireNonNull(e.getCause()).getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Interrupted while waiting for events to be processed.");
        }
    }
}
