package dev.weir.adapters.http;

import dev.weir.adapters.http.IntakeThread.Sent;
import dev.weir.api.EventType;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.formats.FormatException;
import dev.weir.formats.Limits;
import dev.weir.formats.ReadOptions;
import java.io.IOException;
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
 * Takes the events of each POST.
 *
 * <p>A small body is read by the thread that watches all connections, and answered by the intake's, so it costs no
 * thread a wait. Any other is read by one of a few threads that stay with it until it is processed, which pushes back.
 */
final class Posts extends Handler.Abstract.NonBlocking {
    private static final int MAX_DRAINED_BYTES = 1 << 20;
    private static final int MAX_SMALL_BYTES = 1 << 14;
    private static final int MAX_SMALL_QUEUED = 1_024;
    private static final int MAX_OTHERS_QUEUED = 32;

    private final AdapterContext context;
    private final Screening screening;
    private final Decoders decoders;
    private final IntakeThread intake;
    private final @Nullable Answers answers;
    private final AtomicInteger othersQueued = new AtomicInteger();

    Posts(AdapterContext context, List<EventType> types, IntakeThread intake, @Nullable Answers answers) {
        this.context = context;
        this.screening = new Screening(context, types);
        this.decoders = new Decoders(ReadOptions.forMessages(context.settings()));
        this.intake = intake;
        this.answers = answers;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        Reply refusal = screening.refusal(request);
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
        if (bytes.length > Limits.MAX_EVENT_SIZE) {
            return CompletableFuture.completedFuture(Reply.TOO_LARGE);
        }
        // A request that has timed out gives up its thread, but its event may still be queued.
        if (othersQueued.get() > MAX_OTHERS_QUEUED) {
            return CompletableFuture.completedFuture(Reply.BUSY);
        }
        if (answers == null) {
            Optional<Sent> sent = send(request, bytes)
                    .handle((done, failure) -> Optional.ofNullable(done))
                    .join();
            return CompletableFuture.completedFuture(acknowledge(sent.orElse(null)));
        }
        othersQueued.incrementAndGet();
        Question question = ask(request, bytes, answers);
        question.sent.whenComplete((done, failure) -> othersQueued.decrementAndGet());
        CompletableFuture.anyOf(question.sent, question.reply)
                .exceptionally(failure -> question)
                .join();
        return question.reply;
    }

    private Body bodyOf(Request request, byte[] bytes) {
        String contentType = Objects.toString(request.getHeaders().get(HttpHeader.CONTENT_TYPE), "");
        return new Body(Request.getRemoteAddr(request), contentType, bytes, decoders);
    }

    private CompletableFuture<Sent> send(Request request, byte[] bytes) {
        return intake.submit(bodyOf(request, bytes), screening.typeOf(request).orElseThrow(), row -> {});
    }

    /** The request's own thread waits for the disk, so that many requests share one write. */
    private Reply acknowledge(@Nullable Sent sent) {
        if (sent == null) {
            return Reply.BUSY;
        }
        try {
            if (context.journalId().isPresent() || sent.receipt().processed().isDone()) {
                sent.receipt().await();
            }
            return Reply.of(sent.outcome());
        } catch (IOException e) {
            return Reply.unavailable(String.valueOf(e.getMessage()));
        }
    }

    private record Question(CompletableFuture<?> sent, CompletableFuture<Reply> reply) {}

    private Question ask(Request request, byte[] bytes, Answers waiting) {
        if (waiting.isFull()) {
            CompletableFuture<Reply> refused = CompletableFuture.completedFuture(Reply.BUSY);
            return new Question(refused, refused);
        }
        Body body = bodyOf(request, bytes);
        EventType type = screening.typeOf(request).orElseThrow();
        String id = UUID.randomUUID().toString();
        CompletableFuture<Reply> reply = waiting.await(id);
        AtomicBoolean asked = new AtomicBoolean();
        CompletableFuture<?> sent = intake.submit(body, type, row -> {
                    if (asked.getAndSet(true)) {
                        throw FormatException.badInput("a request that waits for an answer holds just one event.");
                    }
                    row.setString(type.column(waiting.property()), id);
                })
                .whenComplete((done, failure) -> {
                    if (failure != null || done.outcome().accepted() == 0) {
                        waiting.settle(id, failure == null ? unanswerable(done.outcome()) : Reply.BUSY);
                    }
                });
        return new Question(sent, reply);
    }

    private static Reply unanswerable(Body.Outcome outcome) {
        return outcome.rejected() > 0
                ? Reply.of(outcome)
                : Reply.error(HttpStatus.BAD_REQUEST_400, "The body holds no event.");
    }
}
