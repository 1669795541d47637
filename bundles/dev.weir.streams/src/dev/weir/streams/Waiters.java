package dev.weir.streams;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/** The readers that wait at a stream's head. They take no thread. Thread-safe. */
final class Waiters {

    private static final int MAX_WAITERS = 10_000;

    private final Map<CompletableFuture<Long>, Long> awaited = new ConcurrentHashMap<>();

    /** Completes once {@link #reached} is told of an end past that number, or the time is up. */
    CompletableFuture<Long> add(long number, long patienceMs) {
        if (awaited.size() >= MAX_WAITERS) {
            throw new StreamException(
                    StreamException.Reason.TOO_MANY,
                    "10,000 clients wait for this stream already. Ask again without waiting.");
        }
        CompletableFuture<Long> waiter = new CompletableFuture<>();
        awaited.put(waiter, number);
        return waiter.completeOnTimeout(number, patienceMs, TimeUnit.MILLISECONDS)
                .whenComplete((result, failure) -> awaited.remove(waiter));
    }

    void reached(long end) {
        awaited.forEach((waiter, number) -> {
            if (number < end) {
                waiter.complete(number);
            }
        });
    }
}
