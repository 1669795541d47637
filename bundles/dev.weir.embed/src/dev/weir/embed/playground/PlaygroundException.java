package dev.weir.embed.playground;

/** The rules or the script cannot be played. The message is for the user. */
public final class PlaygroundException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    PlaygroundException(String message) {
        super(message);
    }

    PlaygroundException(String message, Throwable cause) {
        super(message, cause);
    }
}
