package dev.weir.ui.server.deploy;

import dev.weir.ui.server.console.ServerConsole;

/**
 * A line for the status bar.
 *
 * @param onClick what a click on it does, on the UI thread
 */
public record Report(Kind kind, String text, Runnable onClick) {
    /** Picks the picture. */
    public enum Kind {
        NONE,
        PROGRESS,
        SUCCESS,
        FAILURE
    }

    static final Report NONE = new Report(Kind.NONE, "", () -> {});

    public static Report failure(String text) {
        return new Report(Kind.FAILURE, text, ServerConsole::reveal);
    }

    static Report progress(String text) {
        return new Report(Kind.PROGRESS, text, ServerConsole::reveal);
    }

    static Report success(String text) {
        return new Report(Kind.SUCCESS, text, ServerConsole::reveal);
    }
}
