package dev.weir.cli;

import dev.weir.cluster.JobException;
import dev.weir.embed.CompileException;
import dev.weir.engine.RuleException;
import dev.weir.engine.StatementFailure;
import dev.weir.formats.FormatException;
import dev.weir.project.ProjectException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.util.concurrent.ExecutionException;

/** Words a failure for the user. A stack trace is shown only on request. */
final class Failures {
    private Failures() {}

    static int report(Throwable failure, Terminal terminal, boolean debug) {
        terminal.out().flush();
        if (failure instanceof CompileException errors) {
            errors.errors().forEach(terminal.err()::println);
        } else if (failure instanceof ProjectException project
                && !project.javaErrors().isEmpty()) {
            project.javaErrors().forEach(terminal.err()::println);
        } else {
            terminal.err().println("weir: " + describe(failure));
        }
        if (debug) {
            failure.printStackTrace(terminal.err());
        }
        return failure instanceof CommandException known ? known.exitStatus() : ExitStatus.FAULT;
    }

    private static String describe(Throwable failure) {
        return switch (failure) {
            case CommandException e -> String.valueOf(e.getMessage());
            case ProjectException e -> String.valueOf(e.getMessage());
            case JobException e -> String.valueOf(e.getMessage());
            case FormatException e -> String.valueOf(e.getMessage());
            case StatementFailure e -> String.valueOf(e.getMessage());
            case RuleException e -> String.valueOf(e.getMessage());
            case InvalidPathException e ->
                e.getInput() + ": not a valid path here. If it has letters outside ASCII, use a UTF-8 locale.";
            case UncheckedIOException e when e.getCause() instanceof IOException cause -> describe(cause);
            case ExecutionException e when e.getCause() instanceof Throwable cause -> describe(cause);
            case NoSuchFileException e -> e.getFile() + ": no such file or folder.";
            case AccessDeniedException e -> e.getFile() + ": permission denied.";
            case IOException e when e.getMessage() != null -> String.valueOf(e.getMessage());
            case OutOfMemoryError e ->
                "out of memory. 'weir explain' shows which statements keep state without a bound. "
                        + "For a larger heap, set JDK_JAVA_OPTIONS=-Xmx8g.";
            default -> "internal error: " + failure + ". Run again with --debug for the stack trace.";
        };
    }
}
