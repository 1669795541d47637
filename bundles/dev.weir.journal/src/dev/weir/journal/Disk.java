package dev.weir.journal;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * The little that durable storage asks of a file system, so that tests can put one in its place that loses power or
 * fills up. A file's content is safe once it is {@link DiskFile#sync synced}, and its name once its folder is.
 */
public interface Disk {
    Disk REAL = new RealDisk();

    /** Opens a file to read it. Throws {@link java.nio.file.NoSuchFileException} if there is none. */
    DiskFile read(Path file) throws IOException;

    /** Opens a file to read and write it, and makes it if need be. */
    DiskFile edit(Path file) throws IOException;

    /** The files in a folder, by name. */
    List<Path> list(Path folder) throws IOException;

    /** Renames in one step, replacing any file of that name. */
    void rename(Path from, Path to) throws IOException;

    /** Deletes a file, if there is one. */
    void delete(Path file) throws IOException;

    /** Makes a folder and its parents if need be, durably. */
    void createFolder(Path folder) throws IOException;

    void syncFolder(Path folder) throws IOException;

    /** Takes a folder for one owner until the result is closed or the process dies, or throws if it is taken. */
    Closeable lock(Path folder) throws IOException;
}
