package dev.weir.api.admin;

/**
 * An error or warning about a project's source.
 *
 * @param file relative to the project
 * @param line counted from 1, as is the column
 * @param severity {@code error}, {@code warning} or {@code hint}
 */
public record Problem(String file, int line, int column, String severity, String code, String message) {
    /** In the form of {@code weir check}. */
    @Override
    public String toString() {
        return "%s:%d:%d: %s %s: %s".formatted(file, line, column, severity, code, message);
    }
}
