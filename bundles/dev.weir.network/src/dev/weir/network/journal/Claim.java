package dev.weir.network.journal;

import static java.util.Objects.requireNonNull;

import dev.weir.api.adapter.Receipt;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;

/** The receipt for some entries of a {@link Backlog}. Entries join it until it is sealed. Thread-safe. */
public final class Claim implements Receipt {
    private final CompletableFuture<Void> processed = new CompletableFuture<>();

    /** The entries that are under way, and one more until the claim is sealed. */
    private int open = 1;

    private volatile boolean impatient;

    public Claim() {}

    /** Says that no more entries will join. */
    public Claim seal() {
        settle();
        return this;
    }

    /** The same, for a claim that must not be honoured before another even if it has no entries. */
    public Claim sealAfter(Claim earlier) {
        earlier.processed.whenComplete((result, failure) -> settle());
        return this;
    }

    public void fail(String reason) {
        processed.completeExceptionally(new IOException(reason));
    }

    synchronized void add() {
        open++;
    }

    void settle() {
        boolean last;
        synchronized (this) {
            last = --open == 0;
        }
        if (last) {
            processed.complete(null);
        }
    }

    /** Whether someone waits who would rather hear of a full disk than sit it out. */
    boolean isImpatient() {
        return impatient;
    }

    @Override
    public CompletableFuture<Void> processed() {
        return processed;
    }

    /** An interrupt does not end the wait, since the caller would not know what became of the entries. */
    @Override
    public void await() throws IOException {
        impatient = true;
        try {
            processed.join();
        } catch (CompletionException e) {
            throw new IOException(requireNonNull(e.getCause()).getMessage(), e);
        }
    }

    /** The same, but returns false if the entries are still under way after this time. */
    public boolean await(Duration patience) throws IOException {
        impatient = true;
        boolean settled = processed
                .handle((result, failure) -> true)
                .completeOnTimeout(false, patience.toNanos(), TimeUnit.NANOSECONDS)
                .join();
        if (settled) {
            await();
        }
        return settled;
    }

    /** Sits out a full disk, and returns whether the claim was honoured. */
    public boolean awaitPatiently() {
        return processed.handle((result, failure) -> failure == null).join();
    }
}
