package dev.weir.formats;

/** What every decoder refuses at once. */
public final class Limits {
    /** The size of one event: bytes in the binary format, characters in text. */
    public static final int MAX_EVENT_SIZE = 16 << 20;

    /** How deeply objects and arrays may nest. */
    public static final int MAX_DEPTH = 64;

    public static final int MAX_COLUMNS = 16_384;

    private Limits() {}

    public static String tooLarge() {
        return "an event is larger than the limit of " + (MAX_EVENT_SIZE >> 20) + " MiB.";
    }
}
