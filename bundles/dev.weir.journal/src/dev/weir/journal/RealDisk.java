package dev.weir.journal;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The operating system's files. */
final class RealDisk implements Disk {
    /** Closing any channel on a file releases the process's lock on it, so a second claim must not open one. */
    private final Set<Path> lockedHere = ConcurrentHashMap.newKeySet();

    @Override
    public DiskFile read(Path file) throws IOException {
        return new RealFile(file, READ);
    }

    @Override
    public DiskFile edit(Path file) throws IOException {
        return new RealFile(file, READ, WRITE, CREATE);
    }

    @Override
    public List<Path> list(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }

    @Override
    public void rename(Path from, Path to) throws IOException {
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void delete(Path file) throws IOException {
        Files.deleteIfExists(file);
    }

    @Override
    public void createFolder(Path folder) throws IOException {
        Path parent = folder.toAbsolutePath().getParent();
        if (parent != null && !Files.isDirectory(folder)) {
            createFolder(parent);
            Files.createDirectories(folder);
            syncFolder(parent);
        }
    }

    @Override
    public void syncFolder(Path folder) throws IOException {
        // Windows cannot open a folder as a file.
        if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            try (DiskFile entries = read(folder)) {
                entries.sync();
            }
        }
    }

    @Override
    public Closeable lock(Path folder) throws IOException {
        Path file = folder.toRealPath().resolve("lock");
        if (!lockedHere.add(file)) {
            throw new IOException(folder + " is already open in this process.");
        }
        try {
            FileChannel channel = FileChannel.open(file, CREATE, WRITE);
            if (channel.tryLock() == null) {
                channel.close();
                throw new IOException(folder + " is in use by another process. Stop that one first.");
            }
            return () -> {
                channel.close();
                lockedHere.remove(file);
            };
        } catch (IOException e) {
            lockedHere.remove(file);
            throw e;
        }
    }
}
