package dev.weir.server.admin;

import dev.weir.api.admin.AppendResult;
import dev.weir.journal.DamagedException;
import dev.weir.journal.ExpiredException;
import dev.weir.server.deploy.RefusedException;
import dev.weir.streams.EventBatch;
import dev.weir.streams.EventStream;
import dev.weir.streams.FeedFormat;
import dev.weir.streams.JsonEvents;
import dev.weir.streams.Page;
import dev.weir.streams.StreamException;
import dev.weir.streams.Streams;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.jspecify.annotations.Nullable;

/** The routes of named streams: pages to read, and appends. */
final class Feeds {

    private static final String STREAMS = "/api/v1/streams";
    private static final String STREAM = STREAMS + "/" + Route.NAME;
    private static final int MAX_APPEND_MIB = 1;
    private static final int MAX_KEY_LENGTH = 200;

    /** Private, because a shared cache would hand the page to those without a token. */
    private static final String FOR_EVER = "private, max-age=31536000, immutable";

    private final Streams streams;

    Feeds(Streams streams) {
        this.streams = streams;
    }

    List<Route> all() {
        return List.of(
                new Route("GET", STREAM, Access.READ, refusing(this::read)),
                new Route("POST", STREAM, Access.ADMIN, refusing(this::append)),
                new Route("DELETE", STREAM, Access.ADMIN, refusing(this::delete)),
                new Route("GET", STREAMS, Access.READ, call -> streams.statuses()));
    }

    private @Nullable Object read(Call call) throws IOException {
        PageRequest request = PageRequest.of(call);
        Page page = request.pageOf(streams.named(call.name()));
        boolean nothingNew = page.size() == 0 || request.isHeld(page);
        if (nothingNew && request.waitSeconds() > 0 && !request.isSettled(page)) {
            return new Route.Later(
                    page.stream().await(page.end(), TimeUnit.SECONDS.toMillis(request.waitSeconds())),
                    call,
                    refusing(again -> answer(again, request, request.pageOf(streams.named(again.name())))));
        }
        return answer(call, request, page);
    }

    private static @Nullable Object answer(Call call, PageRequest request, Page page) throws IOException {
        FeedFormat format = request.format();
        if (request.isHeld(page)) {
            call.response().setStatus(HttpStatus.NOT_MODIFIED_304);
            describe(call, request, page);
            return null;
        }
        format.write(page, urlOf(call), (bytes, length, last) -> {
            // Only now, or a failure to read the page would be cached in its place.
            if (!call.response().isCommitted()) {
                describe(call, request, page).put(HttpHeader.CONTENT_TYPE, format.contentType());
            }
            Content.Sink.write(call.response(), last, ByteBuffer.wrap(bytes, 0, length));
        });
        return null;
    }

    private static HttpFields.Mutable describe(Call call, PageRequest request, Page page) {
        return call.response()
                .getHeaders()
                .put(HttpHeader.CACHE_CONTROL, request.isSettled(page) ? FOR_EVER : "private, no-cache")
                .put(HttpHeader.ETAG, page.tag(request.format()))
                .put(HttpHeader.VARY, "Accept");
    }

    private static String urlOf(Call call) {
        String scheme = call.request().getConnectionMetaData().isSecure() ? "https://" : "http://";
        return scheme + call.request().getHttpURI().getAuthority() + STREAMS + "/" + call.name();
    }

    private Object append(Call call) throws IOException {
        HttpFields headers = call.request().getHeaders();
        String key = headers.get("Idempotency-Key");
        if (key != null && (key.isBlank() || key.length() > MAX_KEY_LENGTH)) {
            throw new RefusedException(
                    HttpStatus.BAD_REQUEST_400, "Idempotency-Key must have 1 to " + MAX_KEY_LENGTH + " characters.");
        }
        OptionalLong expected = expectedVersion(headers.get("Expected-Version"));
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        call.copyBody(body, MAX_APPEND_MIB);
        EventBatch events = JsonEvents.parse(body.toByteArray());
        EventStream.Appended done = streams.append(call.name(), events, expected, key, System.currentTimeMillis());
        int count = Math.min(done.count(), Page.MAX_COUNT);
        call.response().setStatus(done.repeated() ? HttpStatus.OK_200 : HttpStatus.CREATED_201);
        call.response()
                .getHeaders()
                .put(HttpHeader.LOCATION, urlOf(call) + "?from=" + done.first() + "&count=" + count);
        return new AppendResult(done.first(), done.first() + done.count(), done.repeated());
    }

    private static OptionalLong expectedVersion(@Nullable String header) {
        if (header != null && !PageRequest.WHOLE.matcher(header).matches()) {
            throw new RefusedException(
                    HttpStatus.BAD_REQUEST_400,
                    "Expected-Version must be the number that the first of these events is to get: 0 for a new stream.");
        }
        return header == null ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(header));
    }

    private Object delete(Call call) throws IOException {
        streams.delete(call.name());
        return Map.of();
    }

    /** Gives each of a stream's refusals its status. */
    private static Route.Action refusing(Route.Action action) {
        return call -> {
            try {
                return action.run(call);
            } catch (StreamException e) {
                e.version().ifPresent(version -> call.response().getHeaders().put("Current-Version", version));
                throw refusal(statusOf(e.reason()), e);
            } catch (ExpiredException e) {
                throw refusal(HttpStatus.GONE_410, e);
            } catch (DamagedException e) {
                throw refusal(HttpStatus.INTERNAL_SERVER_ERROR_500, e);
            }
        };
    }

    private static RefusedException refusal(int status, Exception cause) {
        return new RefusedException(status, String.valueOf(cause.getMessage()));
    }

    private static int statusOf(StreamException.Reason reason) {
        return switch (reason) {
            case MALFORMED -> HttpStatus.BAD_REQUEST_400;
            case MISSING -> HttpStatus.NOT_FOUND_404;
            case WRONG_VERSION, IN_USE -> HttpStatus.CONFLICT_409;
            case KEY_REUSED -> HttpStatus.UNPROCESSABLE_ENTITY_422;
            case TOO_MANY -> HttpStatus.TOO_MANY_REQUESTS_429;
            case UNAVAILABLE -> HttpStatus.SERVICE_UNAVAILABLE_503;
            case UNWRITABLE -> HttpStatus.INSUFFICIENT_STORAGE_507;
        };
    }
}
