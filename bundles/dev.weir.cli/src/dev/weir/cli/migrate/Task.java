package dev.weir.cli.migrate;

import java.nio.file.Path;

/** Something that needs a person, and the line that it is about. */
record Task(Path file, int line, String text) {
    @Override
    public String toString() {
        return file + ":" + line + ": " + text;
    }
}
