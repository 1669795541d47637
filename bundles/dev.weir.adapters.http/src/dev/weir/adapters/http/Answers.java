package dev.weir.adapters.http;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.Scalar;
import dev.weir.formats.write.JsonText;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.http.HttpStatus;

/** The requests that wait for a rule's answer. None of them holds a thread. */
final class Answers {
    private static final int MAX_WAITING = 10_000;

    private final String property;
    private final Duration timeout;
    private final Map<String, CompletableFuture<Reply>> waiting = new ConcurrentHashMap<>();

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
        this.timeout = timeout;
    }

    String property() {
        return property;
    }

    boolean isFull() {
        return waiting.size() >= MAX_WAITING;
    }

    /** Call it before the request's event is sent, since the answer may come during the send. */
    CompletableFuture<Reply> await(String id) {
        CompletableFuture<Reply> reply = new CompletableFuture<>();
        waiting.put(id, reply);
        Reply late =
                Reply.error(HttpStatus.GATEWAY_TIMEOUT_504, "No rule answered within " + timeout.toMillis() + " ms.");
        reply.completeOnTimeout(late, timeout.toNanos(), TimeUnit.NANOSECONDS)
                .whenComplete((result, failure) -> waiting.remove(id));
        return reply;
    }

    /** The first answer to a request is sent. Returns false for any other. */
    boolean answer(Row event) {
        String id = event.getString(property);
        CompletableFuture<Reply> reply = id == null ? null : waiting.get(id);
        return reply != null && reply.complete(new Reply(HttpStatus.OK_200, JsonText.of(event)));
    }

    void abandonAll() {
        Reply stopping = Reply.error(HttpStatus.SERVICE_UNAVAILABLE_503, "The application is stopping.");
        waiting.values().forEach(reply -> reply.complete(stopping));
    }
}
