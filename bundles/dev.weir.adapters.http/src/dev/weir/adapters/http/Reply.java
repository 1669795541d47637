package dev.weir.adapters.http;

import dev.weir.formats.write.JsonText;
import java.util.LinkedHashMap;
import java.util.Map;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** What a listener answers: a status and JSON. */
record Reply(int status, String json) {
    static Reply error(int status, String message) {
        return new Reply(status, JsonText.of(Map.of("error", message)));
    }

    /** A batch with some good events is accepted, so that a sender who retries on failure does not repeat them. */
    static Reply of(Body.Outcome outcome) {
        Map<String, Object> counts = new LinkedHashMap<>();
        counts.put("accepted", outcome.accepted());
        counts.put("rejected", outcome.rejected());
        counts.put("errors", outcome.reasons());
        if (!outcome.notes().isEmpty()) {
            counts.put("notes", outcome.notes());
        }
        boolean allBad = outcome.accepted() == 0 && outcome.rejected() > 0;
        return new Reply(allBad ? HttpStatus.BAD_REQUEST_400 : HttpStatus.OK_200, JsonText.of(counts));
    }

    void send(Response response, Callback callback) {
        response.setStatus(status);
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, "application/json").put("X-Content-Type-Options", "nosniff");
        if (status == HttpStatus.METHOD_NOT_ALLOWED_405) {
            response.getHeaders().put(HttpHeader.ALLOW, "POST");
        }
        Content.Sink.write(response, true, json + "\n", callback);
    }
}
