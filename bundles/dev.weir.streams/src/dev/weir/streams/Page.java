package dev.weir.streams;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A stretch of a stream as one document. The document depends on nothing but these values, so a full page never changes:
 * even its {@code first} and {@code last} links are names, and not numbers.
 *
 * @param count how many events it has when it is full
 * @param size how many it has now
 */
public record Page(EventStream stream, long from, int count, int size) {

    public static final int DEFAULT_COUNT = 20;
    public static final int MAX_COUNT = 1_000;

    public static Page at(EventStream stream, long from, int count) {
        long end = stream.end() - from >= count ? stream.end() : stream.settledEnd();
        return new Page(stream, from, count, Math.clamp(end - from, 0, count));
    }

    /** The page that starts with the oldest event that is kept. */
    public static Page first(EventStream stream, int count) {
        return at(stream, stream.first(), count);
    }

    /** The page with the newest event. It starts at a multiple of the count, so that readers share cached pages. */
    public static Page last(EventStream stream, int count) {
        long end = stream.settledEnd();
        long from = Math.max(stream.first(), Math.max(0, end - 1) / count * count);
        return new Page(stream, from, count, Math.clamp(end - from, 0, count));
    }

    public boolean isFull() {
        return size == count;
    }

    /** The number after the last event on it. */
    public long end() {
        return from + size;
    }

    /** A strong entity tag, with its quotes. */
    public String tag(FeedFormat format) {
        long id = stream.file().id().getLeastSignificantBits();
        return "\"" + Long.toHexString(id) + "-" + from + "-" + count + "-" + size + "-" + format + "\"";
    }

    /** By relation. Only an empty page has no {@code next}, so a reader follows that link until it has to wait. */
    Map<String, String> links(String streamUrl, FeedFormat format) {
        String start = streamUrl + "?from=";
        String rest = format == FeedFormat.JSON ? "" : "&format=" + format;
        String usual = "&count=" + count + rest;
        Map<String, String> links = new LinkedHashMap<>();
        links.put("self", start + from + usual);
        links.put("first", start + "first" + usual);
        links.put("last", start + "last" + usual);
        long before = Math.min(count, from - stream.file().base());
        if (before > 0) {
            links.put("previous", start + (from - before) + "&count=" + before + rest);
        }
        if (size > 0) {
            links.put("next", start + end() + usual);
        }
        return links;
    }
}
