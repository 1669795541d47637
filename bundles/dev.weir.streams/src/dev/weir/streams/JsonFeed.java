package dev.weir.streams;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.IOException;
import java.util.Map;

/** A page as JSON. Events are stored as JSON, so they are only copied. */
final class JsonFeed {
    private static final byte[] FIRST_NUMBER = "{\"number\":".getBytes(UTF_8);
    private static final byte[] NEXT_NUMBER = "},{\"number\":".getBytes(UTF_8);
    private static final byte[] TIME = ",\"time\":".getBytes(UTF_8);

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
        String type = null;
        byte[] untilData = {};
        while (entries.next()) {
            out.bytes(type == null ? FIRST_NUMBER : NEXT_NUMBER).number(entries.number());
            if (!entries.type().equals(type)) {
                type = entries.type();
                untilData = (",\"type\":\"" + new String(escaped(type), UTF_8) + "\",\"data\":").getBytes(UTF_8);
            }
            out.bytes(TIME).number(entries.timeMs()).bytes(untilData);
            entries.copyData(out);
        }
        out.text(type == null ? "]}\n" : "}]}\n");
    }

    private static byte[] escaped(String text) {
        return JsonStringEncoder.getInstance().quoteAsUTF8(text);
    }
}
