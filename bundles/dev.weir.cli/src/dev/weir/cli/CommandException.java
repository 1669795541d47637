package dev.weir.cli;

import org.jspecify.annotations.Nullable;

/** Ends a command with a message for the user, which should name the cause and a way out. */
public final class CommandException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int exitStatus;

    private CommandException(int exitStatus, @Nullable String message, @Nullable Throwable cause) {
        super(message, cause);
        this.exitStatus = exitStatus;
    }

    /** The user's rules, data or tests are at fault. */
    public static CommandException fault(String message) {
        return new CommandException(ExitStatus.FAULT, message, null);
    }

    /** A fault whose exception already has a message written for the user. */
    public static CommandException fault(Exception cause) {
        return new CommandException(ExitStatus.FAULT, cause.getMessage(), cause);
    }

    /** The same, with a cause for {@code --debug} to show. */
    public static CommandException fault(String message, Exception cause) {
        return new CommandException(ExitStatus.FAULT, message, cause);
    }

    /** The command line is wrong. */
    public static CommandException usage(String message) {
        return new CommandException(ExitStatus.USAGE, message, null);
    }

    int exitStatus() {
        return exitStatus;
    }
}
