package dev.weir.epl;

import org.jspecify.annotations.Nullable;

/**
 * Something to tell the author of a file.
 *
 * @param code stable, and listed in {@code docs/diagnostics.md}
 * @param message whole sentences that name the fault and a way out
 * @param replacement text that probably mends the fault when put in place of the range
 */
public record Diagnostic(
        String file,
        Range range,
        int line,
        int column,
        Severity severity,
        String code,
        String message,
        @Nullable String replacement) {

    public static Diagnostic of(SourceFile file, Range range, Severity severity, String code, String message) {
        return new Diagnostic(
                file.name(),
                range,
                file.lineAt(range.offset()),
                file.columnAt(range.offset()),
                severity,
                code,
                message,
                null);
    }

    public static Diagnostic of(SourceFile file, Range range, EplCode code, String message) {
        return of(file, range, code.severity(), code.name(), message);
    }

    public Diagnostic withReplacement(@Nullable String text) {
        return new Diagnostic(file, range, line, column, severity, code, message, text);
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    /** The line that {@code weir check} prints. */
    @Override
    public String toString() {
        return file + ":" + line + ":" + column + ": " + severity + " " + code + ": " + message;
    }
}
