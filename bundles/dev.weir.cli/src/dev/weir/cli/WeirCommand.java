package dev.weir.cli;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * What all subcommands share. A subclass gives its name, a description and, as its footer, an example, and is listed
 * in {@link Commands}. It returns an {@link ExitStatus} or throws a {@link CommandException}.
 */
@Command(sortOptions = false, sortSynopsis = false, abbreviateSynopsis = true, footerHeading = "%nExample:%n")
public abstract class WeirCommand implements Callable<Integer> {
    @Option(names = "--debug", order = 1000, description = "Show the stack trace of a failure.")
    private boolean debug;

    @Option(
            names = {"-h", "--help"},
            order = 1001,
            usageHelp = true,
            description = "Show this help.")
    private boolean help;

    private @Nullable Terminal terminal;

    protected WeirCommand() {}

    final void attach(Terminal streams) {
        terminal = streams;
    }

    protected final Terminal terminal() {
        return Objects.requireNonNull(terminal);
    }

    /** For results. */
    protected final PrintWriter out() {
        return terminal().out();
    }

    /** For progress, warnings and errors. */
    protected final PrintWriter err() {
        return terminal().err();
    }

    protected final boolean debug() {
        return debug;
    }

    /** Returns a path from the command line, or ends the command if nothing is there. */
    public static Path existing(Path path) {
        if (!Files.exists(path)) {
            throw CommandException.usage(path + ": no such file or folder.");
        }
        return path;
    }

    /** A path as messages show it: relative to the caller's folder if it lies below that. */
    public static String shown(Path path) {
        Path here = Path.of("").toAbsolutePath();
        return (path.startsWith(here) && !path.equals(here) ? here.relativize(path) : path).toString();
    }
}
