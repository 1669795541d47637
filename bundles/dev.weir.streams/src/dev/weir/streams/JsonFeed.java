package dev.weir.streams;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.IOException;
import java.util.Map;

/** A page as JSON. Events are stored as JSON, so they are only copied. */
final class JsonFeed {

    private JsonFeed() {}

    static void write(Page page, Map<String, String> links, Entries entries, PageText out) throws IOException {
        out.text("{\"stream\":\"" + page.stream().name() + "\",\"from\":" + page.from());
        out.text(",\"full\":" + page.isFull() + ",\"links\":{");
        String separator = "\"";
        for (Map.Entry<String, String> link : links.entrySet()) {
            out.text(separator + link.getKey() + "\":\"")
                    .bytes(escaped(link.getValue()))
                    .text("\"");
            separator = ",\"";
        }
        out.text("},\"entries\":[");
        String type = "";
        byte[] escapedType = {};
        while (entries.next()) {
            if (!entries.type().equals(type)) {
                type = entries.type();
                escapedType = escaped(type);
            }
            out.text(entries.number() == page.from() ? "{\"number\":" : ",{\"number\":")
                    .number(entries.number());
            out.text(",\"time\":").number(entries.timeMs());
            out.text(",\"type\":\"").bytes(escapedType).text("\",\"data\":");
            entries.copyData(out);
            out.text("}");
        }
        out.text("]}\n");
    }

    private static byte[] escaped(String text) {
        return JsonStringEncoder.getInstance().quoteAsUTF8(text);
    }
}
