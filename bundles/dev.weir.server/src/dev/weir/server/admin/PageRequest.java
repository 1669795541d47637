package dev.weir.server.admin;

import dev.weir.server.deploy.RefusedException;
import dev.weir.streams.EventStream;
import dev.weir.streams.FeedFormat;
import dev.weir.streams.Page;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpException;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;

/**
 * What a client asks of a stream.
 *
 * @param from an event's number, {@value #FIRST} or {@value #LAST}
 * @param heldTags the versions of the page that the client has
 */
record PageRequest(String from, int count, FeedFormat format, int waitSeconds, String heldTags) {

    static final Pattern WHOLE = Pattern.compile("\\d{1,18}");

    private static final String FIRST = "first";
    private static final String LAST = "last";
    private static final int MAX_WAIT_SECONDS = 120;
    private static final Pattern PREFERRED_WAIT = Pattern.compile("(?i)\\bwait *= *(\\d{1,9})\\b");

    static PageRequest of(Call call) {
        String from = call.parameter("from").orElse(LAST);
        if (!from.equals(FIRST) && !from.equals(LAST) && !WHOLE.matcher(from).matches()) {
            throw Call.badParameter("from", "an event's number, first or last");
        }
        int count = call.number("count").orElse(Page.DEFAULT_COUNT);
        if (count < 1 || count > Page.MAX_COUNT) {
            throw Call.badParameter("count", "between 1 and " + Page.MAX_COUNT);
        }
        HttpFields headers = call.request().getHeaders();
        FeedFormat format = call.parameter("format").map(PageRequest::named).orElseGet(() -> accepted(headers));
        int waitSeconds = Math.min(call.number("wait").orElseGet(() -> preferredWait(headers)), MAX_WAIT_SECONDS);
        String heldTags = String.join(",", headers.getValuesList(HttpHeader.IF_NONE_MATCH));
        return new PageRequest(from, count, format, waitSeconds, heldTags);
    }

    private static FeedFormat named(String format) {
        return switch (format) {
            case "json" -> FeedFormat.JSON;
            case "atom" -> FeedFormat.ATOM;
            default -> throw Call.badParameter("format", "json or atom");
        };
    }

    private static FeedFormat accepted(HttpFields headers) {
        for (String type : acceptedTypes(headers)) {
            if (type.startsWith("application/json")) {
                return FeedFormat.JSON;
            } else if (type.startsWith("application/atom+xml")) {
                return FeedFormat.ATOM;
            }
        }
        return FeedFormat.JSON;
    }

    /** The most wanted first. */
    private static List<String> acceptedTypes(HttpFields headers) {
        try {
            return headers.getQualityCSV(HttpHeader.ACCEPT);
        } catch (HttpException.RuntimeException | IllegalArgumentException e) {
            throw new RefusedException(HttpStatus.BAD_REQUEST_400, "The Accept header is not a list of media types.");
        }
    }

    /** From {@code Prefer: wait=N} (RFC 7240), with which a client can follow links as they are. */
    private static int preferredWait(HttpFields headers) {
        Matcher wait = PREFERRED_WAIT.matcher(String.join(",", headers.getValuesList("Prefer")));
        return wait.find() ? Integer.parseInt(wait.group(1)) : 0;
    }

    Page pageOf(EventStream stream) {
        return switch (from) {
            case FIRST -> Page.first(stream, count);
            case LAST -> Page.last(stream, count);
            default -> Page.at(stream, Long.parseLong(from), count);
        };
    }

    /** Whether this request will get the same answer for ever. */
    boolean isSettled(Page page) {
        return page.isFull() && !from.equals(FIRST) && !from.equals(LAST);
    }

    /** Whether the client has this very page. A proxy that compresses may have made the tag weak. */
    boolean isHeld(Page page) {
        return heldTags.equals("*") || heldTags.contains(page.tag(format));
    }
}
