package dev.weir.project;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Lays out files for a test. */
public final class TestFiles {
    private TestFiles() {}

    /** Writes a file below a folder, making the folders on the way. */
    public static Path write(Path folder, String name, String text) {
        Path file = folder.resolve(name);
        try {
            Files.createDirectories(file.getParent());
            return Files.writeString(file, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Copies the files whose paths below {@code from} match the glob, making the folders on the way. */
    public static void copy(Path from, String glob, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file :
                    files.filter(Files::isRegularFile).map(from::relativize).toList()) {
                if (from.getFileSystem().getPathMatcher("glob:" + glob).matches(file)) {
                    Files.createDirectories(to.resolve(file).getParent());
                    Files.copy(from.resolve(file), to.resolve(file));
                }
            }
        }
    }
}
