package dev.weir.streams;

import dev.weir.journal.JournalReader;
import java.io.IOException;

/** The forms in which a page is served. */
public enum FeedFormat {
    JSON("json", "application/json"),
    ATOM("atom", "application/atom+xml;charset=utf-8");

    /** New space for each page would be most of what serving it allocates. */
    private static final ThreadLocal<byte[]> SPACE = ThreadLocal.withInitial(() -> new byte[JournalReader.SPACE_BYTES]);

    private final String spelling;
    private final String contentType;

    /** Takes a document in pieces. A short one is a single piece, so a failure to read it has sent nothing. */
    public interface Output {
        void write(byte[] bytes, int length, boolean last) throws IOException;
    }

    FeedFormat(String spelling, String contentType) {
        this.spelling = spelling;
        this.contentType = contentType;
    }

    public String contentType() {
        return contentType;
    }

    /** @param streamUrl what the links begin with */
    public void write(Page page, String streamUrl, Output output) throws IOException {
        PageText text = new PageText(output);
        try (Entries entries = page.stream().read(page.from(), page.end(), SPACE.get())) {
            switch (this) {
                case JSON -> JsonFeed.write(page, page.links(streamUrl, this), entries, text);
                case ATOM -> AtomFeed.write(page, page.links(streamUrl, this), entries, text);
            }
        }
        text.end();
    }

    @Override
    public String toString() {
        return spelling;
    }
}
