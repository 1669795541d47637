package dev.weir.journal;

/** Where the fields of a record's header lie. The checksum covers the rest of the header, and the payload after it. */
final class Frame {
    static final int CHECKSUM = 0;
    static final int LENGTH = 4;
    static final int NUMBER = 8;
    static final int TIME = 16;
    static final int COUNT = 24;
    static final int HEADER_BYTES = 28;

    private Frame() {}
}
