package dev.weir.server.admin;

import dev.weir.server.deploy.RefusedException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Fields;

/**
 * One request that has passed the guard.
 *
 * @param name the application or stream in its path
 */
record Call(Request request, Response response, Access access, String name) {
    private static final String QUERY = Call.class.getName();
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");

    Optional<String> parameter(String key) {
        return parameters(key).stream().findFirst();
    }

    List<String> parameters(String key) {
        return query().getValuesOrEmpty(key);
    }

    /** Decoded once for a request. */
    private Fields query() {
        if (request.getAttribute(QUERY) instanceof Fields decoded) {
            return decoded;
        }
        try {
            Fields decoded = Request.extractQueryParameters(request);
            request.setAttribute(QUERY, decoded);
            return decoded;
        } catch (IllegalArgumentException | IllegalStateException e) {
            throw new RefusedException(
                    HttpStatus.BAD_REQUEST_400, "The query string is not valid UTF-8 in URL encoding.");
        }
    }

    String required(String key) {
        return parameter(key).orElseThrow(() -> badParameter(key, "given"));
    }

    boolean flag(String key) {
        return switch (parameter(key).orElse("false")) {
            case "true", "" -> true;
            case "false" -> false;
            default -> throw badParameter(key, "true or false");
        };
    }

    OptionalInt number(String key) {
        Optional<String> text = parameter(key);
        if (text.isPresent() && !NUMBER.matcher(text.get()).matches()) {
            throw badParameter(key, "a whole number");
        }
        return text.stream().mapToInt(Integer::parseInt).findFirst();
    }

    static RefusedException badParameter(String key, String expectation) {
        return new RefusedException(
                HttpStatus.BAD_REQUEST_400, "The parameter '%s' must be %s.".formatted(key, expectation));
    }

    /** Copies the body, refusing one that is too long before reading it if it says so, and otherwise at the limit. */
    void copyBody(OutputStream target, int limitMiB) throws IOException {
        long remaining = (long) limitMiB << 20;
        if (request.getLength() > remaining) {
            throw tooLarge(limitMiB);
        }
        InputStream body = Content.Source.asInputStream(request);
        byte[] buffer = new byte[1 << 16];
        for (int length = body.read(buffer); length >= 0; length = body.read(buffer)) {
            remaining -= length;
            if (remaining < 0) {
                throw tooLarge(limitMiB);
            }
            target.write(buffer, 0, length);
        }
    }

    private static RefusedException tooLarge(int limitMiB) {
        return new RefusedException(
                HttpStatus.PAYLOAD_TOO_LARGE_413, "The request is larger than the limit of " + limitMiB + " MiB.");
    }

    /** Starts the answer. Nothing is sent until the stream is flushed or closed. */
    OutputStream answer(String contentType) {
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, contentType);
        return new BufferedOutputStream(Content.Sink.asOutputStream(response), 1 << 15);
    }
}
