package dev.weir.adapters.kafka;

/** The headers of the records that Weir writes. Their values are text. */
final class Headers {
    static final String TYPE = "weir-type";
    static final String JOURNAL = "weir-journal";
    static final String SEQUENCE = "weir-sequence";

    private Headers() {}
}
