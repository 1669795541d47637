package dev.weir.streams;

import java.io.IOException;
import java.time.Instant;
import java.util.Map;

/** A page as an Atom feed (RFC 4287) with paging links (RFC 5005). An entry's content is its JSON, as text. */
final class AtomFeed {

    private AtomFeed() {}

    static void write(Page page, Map<String, String> links, Entries entries, PageText out) throws IOException {
        String id = "urn:weir:stream:" + page.stream().file().id();
        out.text("<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<feed xmlns=\"http://www.w3.org/2005/Atom\">\n");
        out.text("<id>" + id + "</id>\n<title>" + page.stream().name() + "</title>\n");
        out.text("<updated>" + Instant.ofEpochMilli(updatedMs(page)) + "</updated>\n");
        out.text("<author><name>Weir</name></author>\n");
        for (Map.Entry<String, String> link : links.entrySet()) {
            out.text("<link rel=\"" + link.getKey() + "\" href=\"" + attribute(link.getValue()) + "\"/>\n");
        }
        while (entries.next()) {
            out.text("<entry><id>" + id + ":" + entries.number() + "</id>");
            out.text("<title>" + escaped(entries.type()) + " " + entries.number() + "</title>");
            out.text("<updated>" + Instant.ofEpochMilli(entries.timeMs()) + "</updated>");
            out.text("<category term=\"" + attribute(entries.type()) + "\"/>");
            out.text("<content type=\"text\">").text(escaped(entries.data())).text("</content></entry>\n");
        }
        out.text("</feed>\n");
    }

    private static long updatedMs(Page page) throws IOException {
        try (Entries last = page.stream().read(Math.max(page.from(), page.end() - 1), page.end())) {
            return last.next() ? last.timeMs() : page.stream().file().createdMs();
        }
    }

    private static String attribute(String text) {
        return escaped(text).replace("\"", "&quot;");
    }

    /** What XML cannot hold at all is spelt as in JSON, which leaves an entry's content the same JSON value. */
    private static String escaped(String text) {
        StringBuilder xml = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            switch (c) {
                case '&' -> xml.append("&amp;");
                case '<' -> xml.append("&lt;");
                case '>' -> xml.append("&gt;");
                default -> {
                    if (c < ' ' || c >= 0xFFFE) {
                        xml.append("\\u%04X".formatted((int) c));
                    } else {
                        xml.append(c);
                    }
                }
            }
        }
        return xml.toString();
    }
}
