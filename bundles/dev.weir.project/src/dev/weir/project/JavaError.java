package dev.weir.project;

import java.nio.file.Path;

/**
 * An error in a project's Java. Lines and columns count from 1, and {@code offset} from 0, in characters. An error
 * with no place of its own, such as a damaged library, stands at the start of the file or folder concerned.
 */
public record JavaError(Path file, int line, int column, int offset, int length, String message) {
    static JavaError about(Path file, String message) {
        return new JavaError(file, 1, 1, 0, 0, message);
    }

    @Override
    public String toString() {
        return file + ":" + line + ":" + column + ": error JAVA: " + message;
    }
}
