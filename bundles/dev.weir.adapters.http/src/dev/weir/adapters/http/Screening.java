package dev.weir.adapters.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.api.EventType;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.Settings;
import dev.weir.formats.Limits;
import java.security.MessageDigest;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.jspecify.annotations.Nullable;

/** Decides from a request's head whether its body is worth reading, and of which type its events are. Thread-safe. */
final class Screening {
    private final AdapterContext context;
    private final byte @Nullable [] authorization;
    private final List<EventType> types;

    Screening(AdapterContext context, List<EventType> types) {
        Settings settings = context.settings();
        this.context = context;
        this.authorization =
                settings.has("authorization") ? settings.text("authorization").getBytes(UTF_8) : null;
        this.types = types;
    }

    /** Null if the request may go on. */
    @Nullable
    Reply refusal(Request request) {
        if (authorization != null && !MessageDigest.isEqual(credentialsOf(request), authorization)) {
            return Reply.error(HttpStatus.UNAUTHORIZED_401, "The Authorization header is missing or wrong.");
        }
        // Any web page can make its visitor's browser post to a port on loopback, but not without this header.
        if (authorization == null && request.getHeaders().contains(HttpHeader.ORIGIN)) {
            return Reply.error(HttpStatus.FORBIDDEN_403, "Web pages may post only if the adapter has 'authorization'.");
        }
        if (!"POST".equals(request.getMethod())) {
            return Reply.error(HttpStatus.METHOD_NOT_ALLOWED_405, "Send events with POST.");
        }
        if (typeOf(request).isEmpty()) {
            return Reply.error(HttpStatus.NOT_FOUND_404, "End the path with the event type: one of " + types + ".");
        }
        if (request.getLength() > Limits.MAX_EVENT_SIZE) {
            return Reply.TOO_LARGE;
        }
        return context.refusal().map(Reply::unavailable).orElse(null);
    }

    private static byte[] credentialsOf(Request request) {
        return Objects.toString(request.getHeaders().get(HttpHeader.AUTHORIZATION), "")
                .getBytes(UTF_8);
    }

    /** With several event types, the last part of the path names the type. */
    Optional<EventType> typeOf(Request request) {
        if (types.size() == 1) {
            return Optional.of(types.getFirst());
        }
        String path = Request.getPathInContext(request);
        return types.stream().filter(type -> path.endsWith("/" + type.name())).findFirst();
    }
}
