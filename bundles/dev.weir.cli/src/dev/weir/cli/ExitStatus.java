package dev.weir.cli;

/** What {@code weir} tells the shell. */
public final class ExitStatus {
    public static final int OK = 0;

    /** The user's rules, data or tests are at fault, or the work failed for another reason. */
    public static final int FAULT = 1;

    /** The command line is wrong. */
    public static final int USAGE = 2;

    private ExitStatus() {}
}
