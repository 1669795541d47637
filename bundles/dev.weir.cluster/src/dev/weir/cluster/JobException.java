package dev.weir.cluster;

import org.jspecify.annotations.Nullable;

/** A job cannot be made, submitted or run. The message is written for the user. */
public final class JobException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public JobException(String message) {
        super(message);
    }

    public JobException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
