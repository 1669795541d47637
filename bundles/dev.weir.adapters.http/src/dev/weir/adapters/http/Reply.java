package dev.weir.adapters.http;

import dev.weir.formats.Limits;
import dev.weir.formats.write.JsonText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jetty.http.HttpField;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.http.PreEncodedHttpField;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** What a listener answers: a status and JSON. */
record Reply(int status, String json) {
    static final Reply TOO_LARGE = error(
            HttpStatus.PAYLOAD_TOO_LARGE_413, "A body may have at most " + (Limits.MAX_EVENT_SIZE >> 20) + " MiB.");
    static final Reply BUSY = unavailable("The application cannot take this request now.");

    private static final Body.Outcome ONE_EVENT = new Body.Outcome(1, 0, List.of(), List.of());
    private static final Reply TO_ONE_EVENT = counting(ONE_EVENT);
    private static final HttpField JSON = new PreEncodedHttpField(HttpHeader.CONTENT_TYPE, "application/json");
    private static final HttpField NO_SNIFFING = new PreEncodedHttpField("X-Content-Type-Options", "nosniff");

    static Reply error(int status, String message) {
        return new Reply(status, JsonText.of(Map.of("error", message)));
    }

    static Reply unavailable(String reason) {
        return error(HttpStatus.SERVICE_UNAVAILABLE_503, reason);
    }

    /** A batch with some good events is accepted, so that a sender who retries on failure does not repeat them. */
    static Reply of(Body.Outcome outcome) {
        return outcome.equals(ONE_EVENT) ? TO_ONE_EVENT : counting(outcome);
    }

    private static Reply counting(Body.Outcome outcome) {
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
        response.getHeaders().add(JSON).add(NO_SNIFFING);
        if (status == HttpStatus.METHOD_NOT_ALLOWED_405) {
            response.getHeaders().put(HttpHeader.ALLOW, "POST");
        }
        Content.Sink.write(response, true, json + "\n", callback);
    }
}
