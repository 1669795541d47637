package dev.weir.journal;

import java.io.IOException;

/** Retention has removed the record that was asked for. */
public final class ExpiredException extends IOException {
    private static final long serialVersionUID = 1L;

    public ExpiredException(long number, long first) {
        super("Number " + number + " is no longer kept. The oldest is " + first + ".");
    }
}
