package dev.weir.adapters.support;

import static java.util.Objects.requireNonNull;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** A file that is only ever replaced as a whole, so that a crash leaves either the old content or the new. */
public final class WholeFile {
    private WholeFile() {}

    /** Returns once the content is on disk. */
    public static void replace(Path file, byte[] content) throws IOException {
        Path partial = file.resolveSibling(file.getFileName() + ".partial");
        try (FileOutputStream out = new FileOutputStream(partial.toFile())) {
            out.write(content);
            out.getFD().sync();
        }
        Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        // Windows cannot open a folder as a file.
        if (file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            try (FileChannel folder =
                    FileChannel.open(requireNonNull(file.toAbsolutePath().getParent()))) {
                folder.force(true);
            }
        }
    }
}
