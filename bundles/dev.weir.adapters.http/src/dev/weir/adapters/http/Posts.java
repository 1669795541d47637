package dev.weir.adapters.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.api.EventType;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.Receipt;
import dev.weir.api.adapter.Settings;
import dev.weir.formats.FormatException;
import dev.weir.formats.Limits;
import dev.weir.formats.ReadOptions;
import java.io.IOException;
import java.security.MessageDigest;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.Promise;
import org.jspecify.annotations.Nullable;

/**
 * Takes the events of each POST. With several event types, the last part of the path names the type.
 *
 * <p>A small body is read by the thread that watches all connections, and answered by the intake's, so it costs no
 * thread a wait. Any other is read by one of a few threads that stay with it until it is processed, which pushes back.
 */
final class Posts extends Handler.Abstract.NonBlocking {
    private static final int MAX_DRAINED_BYTES = 1 << 20;
    private static final int MAX_SMALL_BYTES = 1 << 14;
    private static final int MAX_SMALL_QUEUED = 1_024;
    private static final int MAX_OTHERS_QUEUED = 32;
    private static final Reply TOO_LARGE = Reply.error(
            HttpStatus.PAYLOAD_TOO_LARGE_413, "A body may have at most " + (Limits.MAX_EVENT_SIZE >> 20) + " MiB.");
    private static final Reply UNAVAILABLE =
            Reply.error(HttpStatus.SERVICE_UNAVAILABLE_503, "The application cannot take this request now.");

    private final AdapterContext context;
    private final Optional<byte[]> authorization;
    private final ReadOptions options;
    private final List<EventType> types;
    private final IntakeThread intake;
    private final @Nullable Answers answers;
    private final AtomicInteger othersQueued = new AtomicInteger();

    Posts(AdapterContext context, List<EventType> types, IntakeThread intake, @Nullable Answers answers) {
        Settings settings = context.settings();
        this.context = context;
        this.authorization = settings.has("authorization")
                ? Optional.of(settings.text("authorization").getBytes(UTF_8))
                : Optional.empty();
        this.options = ReadOptions.forMessages(settings);
        this.types = types;
        this.intake = intake;
        this.answers = answers;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        Reply refusal = refusal(request);
        if (refusal == null) {
            (needsNoWait(request) ? takeAtOnce(request) : takeInTurn(request))
                    .thenAccept(reply -> reply.send(response, callback))
                    .whenComplete((sent, failure) -> {
                        if (failure != null) {
                            callback.failed(Objects.requireNonNullElse(failure.getCause(), failure));
                        }
                    });
        } else if (request.getLength() >= 0 && request.getLength() <= MAX_DRAINED_BYTES) {
            // Closing a connection with its body unread can reset it before the caller has seen the refusal.
            Content.Source.consumeAll(request, Callback.from(() -> refusal.send(response, callback), callback::failed));
        } else {
            response.getHeaders().put(HttpHeader.CONNECTION, "close");
            refusal.send(response, callback);
        }
        return true;
    }

    private @Nullable Reply refusal(Request request) {
        byte[] given = header(request, HttpHeader.AUTHORIZATION).getBytes(UTF_8);
        if (authorization.isPresent() && !MessageDigest.isEqual(given, authorization.get())) {
            return Reply.error(HttpStatus.UNAUTHORIZED_401, "The Authorization header is missing or wrong.");
        }
        // Any web page can make its visitor's browser post to a port on loopback, but not without this header.
        if (authorization.isEmpty() && request.getHeaders().contains(HttpHeader.ORIGIN)) {
            return Reply.error(HttpStatus.FORBIDDEN_403, "Web pages may post only if the adapter has 'authorization'.");
        }
        if (!"POST".equals(request.getMethod())) {
            return Reply.error(HttpStatus.METHOD_NOT_ALLOWED_405, "Send events with POST.");
        }
        if (typeOf(request).isEmpty()) {
            return Reply.error(HttpStatus.NOT_FOUND_404, "End the path with the event type: one of " + types + ".");
        }
        if (request.getLength() > Limits.MAX_EVENT_SIZE) {
            return TOO_LARGE;
        }
        return context.refusal().map(Posts::unavailable).orElse(null);
    }

    private static Reply unavailable(String reason) {
        return Reply.error(HttpStatus.SERVICE_UNAVAILABLE_503, reason);
    }

    private Optional<EventType> typeOf(Request request) {
        if (types.size() == 1) {
            return Optional.of(types.getFirst());
        }
        String path = Request.getPathInContext(request);
        return types.stream().filter(type -> path.endsWith("/" + type.name())).findFirst();
    }

    /** A durable application answers only after a write to disk. */
    private boolean needsNoWait(Request request) {
        return request.getLength() >= 0
                && request.getLength() <= MAX_SMALL_BYTES
                && intake.backlog() < MAX_SMALL_QUEUED
                && context.journalId().isEmpty();
    }

    private CompletableFuture<Reply> takeAtOnce(Request request) {
        CompletableFuture<byte[]> read = new CompletableFuture<>();
        Content.Source.asByteArrayAsync(
                request,
                MAX_SMALL_BYTES,
                Promise.Invocable.from(InvocationType.NON_BLOCKING, read::complete, read::completeExceptionally));
        return read.thenCompose(bytes -> answers == null
                ? send(request, bytes).handle((sent, failure) -> acknowledge(sent))
                : ask(request, bytes, answers).reply());
    }

    private CompletableFuture<Reply> takeInTurn(Request request) {
        return CompletableFuture.supplyAsync(
                        () -> readAndWait(request), request.getComponents().getExecutor())
                .thenCompose(reply -> reply);
    }

    private CompletableFuture<Reply> readAndWait(Request request) {
        byte[] bytes;
        try {
            bytes = Request.asInputStream(request).readNBytes(Limits.MAX_EVENT_SIZE + 1);
        } catch (IOException e) {
            return CompletableFuture.failedFuture(e);
        }
        // A request that has timed out gives up its thread, but its event may still be queued.
        if (bytes.length > Limits.MAX_EVENT_SIZE || othersQueued.get() > MAX_OTHERS_QUEUED) {
            return CompletableFuture.completedFuture(bytes.length > Limits.MAX_EVENT_SIZE ? TOO_LARGE : UNAVAILABLE);
        }
        if (answers == null) {
            Optional<Sent> sent = send(request, bytes)
                    .handle((done, failure) -> Optional.ofNullable(done))
                    .join();
            return CompletableFuture.completedFuture(acknowledge(sent.orElse(null)));
        }
        othersQueued.incrementAndGet();
        Question question = ask(request, bytes, answers);
        question.sent.whenComplete((outcome, failure) -> othersQueued.decrementAndGet());
        CompletableFuture.anyOf(question.sent, question.reply)
                .exceptionally(failure -> question)
                .join();
        return question.reply;
    }

    private Body bodyOf(Request request, byte[] bytes) {
        return new Body(Request.getRemoteAddr(request), header(request, HttpHeader.CONTENT_TYPE), bytes, options);
    }

    private record Sent(Body.Outcome outcome, Receipt receipt) {}

    private CompletableFuture<Sent> send(Request request, byte[] bytes) {
        Body body = bodyOf(request, bytes);
        EventType type = typeOf(request).orElseThrow();
        return intake.submit(into -> new Sent(body.send(type, into, row -> {}), into.receipt()));
    }

    /** The request's own thread waits for the disk, so that many requests share one write. */
    private Reply acknowledge(@Nullable Sent sent) {
        if (sent == null) {
            return UNAVAILABLE;
        }
        try {
            if (context.journalId().isPresent() || sent.receipt().processed().isDone()) {
                sent.receipt().await();
            }
            return Reply.of(sent.outcome());
        } catch (IOException e) {
            return unavailable(String.valueOf(e.getMessage()));
        }
    }

    private record Question(CompletableFuture<?> sent, CompletableFuture<Reply> reply) {}

    private Question ask(Request request, byte[] bytes, Answers waiting) {
        if (waiting.isFull()) {
            CompletableFuture<Reply> refused = CompletableFuture.completedFuture(UNAVAILABLE);
            return new Question(refused, refused);
        }
        Body body = bodyOf(request, bytes);
        EventType type = typeOf(request).orElseThrow();
        String id = UUID.randomUUID().toString();
        CompletableFuture<Reply> reply = waiting.await(id);
        AtomicBoolean asked = new AtomicBoolean();
        CompletableFuture<?> sent = intake.submit(into -> body.send(type, into, row -> {
                    if (asked.getAndSet(true)) {
                        throw FormatException.badInput("a request that waits for an answer holds just one event.");
                    }
                    row.setString(type.column(waiting.property()), id);
                }))
                .whenComplete((outcome, failure) -> {
                    if (failure != null || outcome.accepted() == 0) {
                        reply.complete(failure == null ? unanswerable(outcome) : UNAVAILABLE);
                    }
                });
        return new Question(sent, reply);
    }

    private static Reply unanswerable(Body.Outcome outcome) {
        return outcome.rejected() > 0
                ? Reply.of(outcome)
                : Reply.error(HttpStatus.BAD_REQUEST_400, "The body holds no event.");
    }

    private static String header(Request request, HttpHeader name) {
        return Objects.requireNonNullElse(request.getHeaders().get(name), "");
    }
}
