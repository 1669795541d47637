package dev.weir.adapters.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.adapters.support.StopSignal;
import dev.weir.adapters.support.Tls;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.Settings;
import dev.weir.formats.FormatException;
import dev.weir.formats.Limits;
import dev.weir.formats.ReadOptions;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Where a webhook posts to. A request that fails in a way that may pass is repeated, ever less often, under the same
 * {@code Idempotency-Key}. Redirects are not followed, so that credentials go nowhere else.
 */
final class Endpoint implements AutoCloseable {
    private static final long FIRST_PAUSE_MS = 100;
    private static final long LONGEST_PAUSE_MS = 30_000;
    private static final long LONGEST_RETRY_AFTER_S = 600;

    /** @param status 0 if there was no response, and {@code body} then says why */
    private record Attempt(int status, String contentType, byte[] body, long retryAfterMs) {
        static Attempt failed(String reason) {
            return new Attempt(0, "", reason.getBytes(UTF_8), 0);
        }

        boolean mayPass() {
            return status == 0 || status == 408 || status == 425 || status == 429 || status >= 500;
        }

        String describe() {
            String text = new String(body, UTF_8).strip();
            return status == 0 ? text : "status " + status + (text.isEmpty() ? "" : ", " + FormatException.quote(text));
        }
    }

    private final AdapterContext context;
    private final StopSignal giveUp;
    private final HttpRequest.Builder template;
    private final Decoders decoders;
    private final Duration timeout;
    private final int attempts;
    private final String name;
    private final HttpClient client;

    Endpoint(AdapterContext context, StopSignal giveUp) throws IOException {
        Settings settings = context.settings();
        this.context = context;
        this.giveUp = giveUp;
        this.decoders = new Decoders(ReadOptions.forMessages(settings));
        this.timeout = settings.duration("timeout");
        this.attempts =
                settings.has("attempts") ? settings.integer("attempts", 1, Integer.MAX_VALUE) : Integer.MAX_VALUE;
        try {
            // The rest of a URL, like the header, is often a secret, so no message quotes either.
            URI url = URI.create(settings.text("url"));
            this.name = url.getScheme() + "://" + url.getHost() + (url.getPort() < 0 ? "" : ":" + url.getPort());
            this.template = HttpRequest.newBuilder(url).header("User-Agent", "Weir");
            if (settings.has("authorization")) {
                template.header("Authorization", settings.text("authorization"));
            }
        } catch (IllegalArgumentException quotesTheSecret) {
            throw new IOException("'url' must be like https://host/path, and 'authorization' one line of ASCII.");
        }
        this.client = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .sslContext(Tls.context(context))
                .build();
        context.describe("posting to " + name);
    }

    String name() {
        return name;
    }

    /**
     * @param first the sequence number of the body's first event, or 0 if the application is not durable
     * @throws IOException if the receiver refuses the request, or it is given up
     */
    Body post(String contentType, byte[] body, long first, long last) throws IOException, InterruptedException {
        HttpRequest.Builder builder = template.copy().header("Content-Type", contentType);
        UUID key = UUID.randomUUID();
        if (first > 0) {
            String journal = context.journalId().orElseThrow();
            builder.header("Weir-Journal", journal).header("Weir-Sequence", Long.toString(first));
            key = UUID.nameUUIDFromBytes((journal + "/" + context.name() + "/" + first + "-" + last).getBytes(UTF_8));
        }
        HttpRequest request = builder.header("Idempotency-Key", key.toString())
                .POST(HttpRequest.BodyPublishers.ofByteArray(body))
                .build();
        Attempt attempt = attempt(request);
        long pauseMs = FIRST_PAUSE_MS;
        for (int made = 1; attempt.mayPass() && made < attempts; made++) {
            if (made == 1) {
                context.reportError(name + " failed (" + attempt.describe() + "). Trying again.");
            }
            context.describe("retrying " + name + " after " + made + " failures: " + attempt.describe());
            long jitteredMs = ThreadLocalRandom.current().nextLong(pauseMs / 2, pauseMs + 1);
            if (!giveUp.sleep(TimeUnit.MILLISECONDS.toNanos(Math.max(jitteredMs, attempt.retryAfterMs())))) {
                break;
            }
            pauseMs = Math.min(pauseMs * 2, LONGEST_PAUSE_MS);
            attempt = attempt(request);
        }
        context.describe("posting to " + name);
        if (attempt.status() / 100 != 2) {
            throw new IOException(attempt.describe() + ".");
        }
        return new Body(name, attempt.contentType(), attempt.body(), decoders);
    }

    private Attempt attempt(HttpRequest request) throws InterruptedException {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        Future<HttpResponse<Void>> pending = client.sendAsync(
                request,
                HttpResponse.BodyHandlers.ofByteArrayConsumer(
                        part -> part.filter(bytes -> body.size() <= Limits.MAX_EVENT_SIZE)
                                .ifPresent(body::writeBytes)));
        try {
            HttpResponse<Void> response = pending.get(timeout.toNanos(), TimeUnit.NANOSECONDS);
            long retryAfterS = response.headers()
                    .firstValue("Retry-After")
                    .filter(seconds -> seconds.matches("\\d{1,9}"))
                    .map(Long::parseLong)
                    .orElse(0L);
            boolean tooLarge = body.size() > Limits.MAX_EVENT_SIZE;
            if (tooLarge) {
                context.reportError(name + " sent a response that is over the size limit, and is ignored.");
            }
            return new Attempt(
                    response.statusCode(),
                    response.headers().firstValue("Content-Type").orElse(""),
                    tooLarge ? new byte[0] : body.toByteArray(),
                    TimeUnit.SECONDS.toMillis(Math.min(retryAfterS, LONGEST_RETRY_AFTER_S)));
        } catch (TimeoutException e) {
            return Attempt.failed("no response within " + timeout.toMillis() + " ms");
        } catch (ExecutionException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            return Attempt.failed(Objects.requireNonNullElse(cause.getMessage(), "cannot connect"));
        } finally {
            pending.cancel(true);
        }
    }

    @Override
    public void close() {
        client.shutdownNow();
        client.close();
    }
}
