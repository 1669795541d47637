package dev.weir.adapters.http;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.Scalar;
import dev.weir.formats.write.JsonText;
import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;

/** The requests that wait for a rule's answer. None of them holds a thread, and one timer serves all. Thread-safe. */
final class Answers {
    private static final int MAX_WAITING = 10_000;

    private final String property;
    private final long timeoutNs;
    private final Reply late;
    /** Oldest first, which is the order in which they time out. */
    private final SequencedMap<String, Waiting> waiting = new LinkedHashMap<>();

    private boolean timerIsSet;

    private record Waiting(CompletableFuture<Reply> reply, long sinceNs) {}

    /** @param types the requests' and the answers', which all need the property */
    Answers(String property, Duration timeout, List<EventType> types) throws IOException {
        for (EventType type : types) {
            int column = type.indexOf(property);
            if (column < 0 || type.property(column).type() != Scalar.STRING) {
                throw new IOException("requestId: " + type.name() + " needs a string property '" + property
                        + "'. Declare it in the request's schema, and select it in the answer.");
            }
        }
        this.property = property;
        timeoutNs = TimeUnit.NANOSECONDS.convert(timeout);
        late = Reply.error(HttpStatus.GATEWAY_TIMEOUT_504, "No rule answered within " + timeout.toMillis() + " ms.");
    }

    String property() {
        return property;
    }

    synchronized boolean isFull() {
        return waiting.size() >= MAX_WAITING;
    }

    /** Call it before the request's event is sent, since the answer may come during the send. */
    synchronized CompletableFuture<Reply> await(String id) {
        CompletableFuture<Reply> reply = new CompletableFuture<>();
        waiting.put(id, new Waiting(reply, System.nanoTime()));
        if (!timerIsSet) {
            setTimer(timeoutNs);
        }
        return reply;
    }

    /** The first answer to a request is sent. Returns false for any other. */
    boolean answer(Row event) {
        String id = event.getString(property);
        return id != null && settle(id, new Reply(HttpStatus.OK_200, JsonText.of(event)));
    }

    /** Returns false if the request waits no longer. */
    boolean settle(String id, Reply reply) {
        Waiting request;
        synchronized (this) {
            request = waiting.remove(id);
        }
        return request != null && request.reply.complete(reply);
    }

    void abandonAll() {
        List<String> ids;
        synchronized (this) {
            ids = List.copyOf(waiting.keySet());
        }
        ids.forEach(id -> settle(id, Reply.unavailable("The application is stopping.")));
    }

    private void setTimer(long delayNs) {
        timerIsSet = true;
        CompletableFuture.delayedExecutor(delayNs, TimeUnit.NANOSECONDS, Runnable::run)
                .execute(this::timeOut);
    }

    private void timeOut() {
        for (String id = nextOverdue(); id != null; id = nextOverdue()) {
            settle(id, late);
        }
    }

    /** If there is none, it sets the timer for the oldest request. */
    private synchronized @Nullable String nextOverdue() {
        Map.Entry<String, Waiting> oldest = waiting.firstEntry();
        if (oldest == null) {
            timerIsSet = false;
            return null;
        }
        long leftNs = timeoutNs - (System.nanoTime() - oldest.getValue().sinceNs);
        if (leftNs <= 0) {
            return oldest.getKey();
        }
        setTimer(leftNs);
        return null;
    }
}
