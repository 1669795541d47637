package dev.weir.journal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A folder whose files are named by number, and come into being whole or not at all. */
public record Folder(Disk disk, Path path) {
    private static final String PARTIAL = ".partial";

    public interface Content {
        void writeTo(DiskFile file) throws IOException;
    }

    Path file(long number, String extension) {
        return path.resolve(String.format(Locale.ROOT, "%019d.%s", number, extension));
    }

    /** The numbers of the files with that extension, ascending. */
    List<Long> numbers(String extension) throws IOException {
        Pattern name = Pattern.compile("([0-8]\\d{18})\\." + extension);
        return disk.list(path).stream()
                .map(file -> name.matcher(file.getFileName().toString()))
                .filter(Matcher::matches)
                .map(match -> Long.valueOf(match.group(1)))
                .toList();
    }

    /** Replaces a file of this folder in one step, and returns once that is on disk. */
    public void publish(Path file, Content content) throws IOException {
        Path partial = file.resolveSibling(file.getFileName() + PARTIAL);
        try {
            try (DiskFile written = disk.edit(partial)) {
                written.truncate(0);
                content.writeTo(written);
                written.sync();
            }
            disk.rename(partial, file);
        } catch (IOException | RuntimeException e) {
            try {
                disk.delete(partial);
            } catch (IOException also) {
                e.addSuppressed(also);
            }
            throw e;
        }
        disk.syncFolder(path);
    }

    /** Deletes what a crash left half published. */
    void sweep() throws IOException {
        for (Path file : disk.list(path)) {
            if (file.toString().endsWith(PARTIAL)) {
                disk.delete(file);
            }
        }
    }
}
