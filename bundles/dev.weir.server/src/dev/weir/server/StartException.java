package dev.weir.server;

import org.jspecify.annotations.Nullable;

/** The server cannot start. The message is written for the user. */
public final class StartException extends Exception {
    private static final long serialVersionUID = 1L;

    public StartException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
