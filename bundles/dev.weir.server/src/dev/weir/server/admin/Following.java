package dev.weir.server.admin;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.api.admin.LogEntry;
import dev.weir.formats.write.JsonText;
import dev.weir.network.Application;
import dev.weir.network.Tap;
import dev.weir.server.deploy.RefusedException;
import dev.weir.server.home.ServerLog;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;

/** Answers that do not end: one JSON object a line. Each takes a thread, which is why their number is limited. */
final class Following {
    private static final int MAX_FOLLOWERS = 64;
    private static final int LOG_BUFFER = 2_000;
    private static final long POLL_NS = TimeUnit.MILLISECONDS.toNanos(10);

    /** An empty line is sent this often, since only writing shows that the reader has gone. */
    private static final long HEARTBEAT_NS = TimeUnit.SECONDS.toNanos(1);

    private final Semaphore places = new Semaphore(MAX_FOLLOWERS);

    @Nullable
    Object events(Call call, Application application) throws IOException {
        try (Tap tap = application.follow(call.parameter("target").orElse(null))) {
            stream(call, () -> Optional.ofNullable(tap.poll()), tap::isClosed);
        }
        return null;
    }

    @Nullable
    Object log(Call call, ServerLog log) throws IOException {
        Queue<LogEntry> buffer = new ArrayBlockingQueue<>(LOG_BUFFER);
        AtomicLong skipped = new AtomicLong();
        Consumer<LogEntry> listener = entry -> skipped.addAndGet(buffer.offer(entry) ? 0 : 1);
        log.listen(listener);
        try {
            stream(call, () -> Optional.ofNullable(buffer.poll()).or(() -> gap(skipped.getAndSet(0))), () -> false);
        } finally {
            log.stopListening(listener);
        }
        return null;
    }

    private static Optional<LogEntry> gap(long lines) {
        String message = lines + " lines came too fast to follow. They are in server.log.";
        return lines == 0
                ? Optional.empty()
                : Optional.of(new LogEntry(System.currentTimeMillis(), "WARNING", ServerLog.SERVER, message));
    }

    private void stream(Call call, Supplier<Optional<?>> source, BooleanSupplier ended) throws IOException {
        if (!places.tryAcquire()) {
            throw new RefusedException(
                    HttpStatus.TOO_MANY_REQUESTS_429, MAX_FOLLOWERS + " clients are following already. Close one.");
        }
        try (OutputStream out = call.answer("application/x-ndjson")) {
            long heartbeatDueNs = System.nanoTime();
            boolean last = false;
            while (!last) {
                // Asked before reading, so that what came just before the end is still sent.
                last = ended.getAsBoolean() || Thread.currentThread().isInterrupted();
                boolean wrote = false;
                for (Optional<?> next = source.get(); next.isPresent(); next = source.get()) {
                    out.write((JsonText.of(next.get()) + "\n").getBytes(UTF_8));
                    wrote = true;
                }
                if (!wrote && System.nanoTime() - heartbeatDueNs >= 0) {
                    out.write('\n');
                    heartbeatDueNs = System.nanoTime() + HEARTBEAT_NS;
                    wrote = true;
                }
                if (wrote) {
                    out.flush();
                }
                LockSupport.parkNanos(POLL_NS);
            }
        } finally {
            places.release();
        }
    }
}
