package dev.weir.formats;

import org.jspecify.annotations.Nullable;

/** Input cannot be read. The message is written for the user: the place, the cause and, where there is one, the fix. */
public final class FormatException extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int MAX_QUOTED_CHARS = 60;

    private final boolean canSkip;
    private final String input;

    private FormatException(String message, boolean canSkip, String input, @Nullable Throwable cause) {
        super(message, cause);
        this.canSkip = canSkip;
        this.input = input;
    }

    /** One record is bad. The reader has moved past it. */
    public static FormatException badRecord(String message) {
        return new FormatException(message, true, "", null);
    }

    /** Nothing more can be read from this input, or not without guessing. */
    public static FormatException badInput(String message) {
        return new FormatException(message, false, "", null);
    }

    /** Whether reading can go on with the next record. */
    public boolean canSkip() {
        return canSkip;
    }

    /** The same fault, with a place put before its message. */
    public FormatException at(String place) {
        return new FormatException(place + ": " + getMessage(), canSkip, input, this);
    }

    /** The same fault, with the text of the record that has it. */
    public FormatException in(String recordText) {
        return new FormatException(String.valueOf(getMessage()), canSkip, recordText, getCause());
    }

    /** The record that could not be read, for a dead letter; empty if it is unknown or over the size limit. */
    public String input() {
        return input;
    }

    /** A value as messages show it: short, and with no control character that could disturb a terminal or a log. */
    public static String quote(@Nullable Object value) {
        String text = String.valueOf(value);
        String shown = text.length() > MAX_QUOTED_CHARS ? text.substring(0, MAX_QUOTED_CHARS) + "..." : text;
        return "'" + shown.replaceAll("\\p{Cc}", "?") + "'";
    }
}
