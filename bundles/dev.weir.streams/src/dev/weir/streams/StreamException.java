package dev.weir.streams;

import java.util.OptionalLong;

/** A stream refuses a request. The message is written for the user. */
public final class StreamException extends RuntimeException {

    private static final long serialVersionUID = 1L;

    /** What kind of refusal it is. */
    public enum Reason {
        MALFORMED,
        MISSING,
        WRONG_VERSION,
        KEY_REUSED,
        IN_USE,
        TOO_MANY,
        UNAVAILABLE,
        UNWRITABLE
    }

    private final Reason reason;
    private final long version;

    StreamException(Reason reason, String message) {
        this(reason, message, -1);
    }

    private StreamException(Reason reason, String message, long version) {
        super(message);
        this.reason = reason;
        this.version = version;
    }

    static StreamException wrongVersion(String stream, long version, long expected) {
        return new StreamException(
                Reason.WRONG_VERSION,
                "'%s' is at version %d, not %d. Read what you have missed, and try again."
                        .formatted(stream, version, expected),
                version);
    }

    /** The stream's version, if another was expected. */
    public OptionalLong version() {
        return version < 0 ? OptionalLong.empty() : OptionalLong.of(version);
    }

    public Reason reason() {
        return reason;
    }
}
