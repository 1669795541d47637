package dev.weir.server.home;

import dev.weir.formats.write.JsonText;
import dev.weir.server.StartException;
import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** A home folder that this process has to itself. */
public final class Home implements AutoCloseable {
    private static final int TOKEN_BYTES = 32;
    private static final String ANNOUNCEMENT = "server.json";
    private static final Duration HANDOVER = Duration.ofMinutes(1);
    private static final Duration LOCK_RETRY = Duration.ofMillis(20);

    /** Closing any channel on a file releases the process's lock on it, so a second claim must not open one. */
    private static final Set<Path> CLAIMED_HERE = ConcurrentHashMap.newKeySet();

    private final Path root;
    private final FileChannel lock;

    private Home(Path root, FileChannel lock) {
        this.root = root;
        this.lock = lock;
    }

    /** Makes the folder if need be, and locks it. The operating system releases the lock if the process dies. */
    public static Home claim(Path folder) throws IOException, StartException {
        Path root =
                Files.createDirectories(folder, ownerOnly(folder, "rwx------")).toRealPath();
        if (!CLAIMED_HERE.add(root)) {
            throw inUse(folder);
        }
        Home home = null;
        try {
            FileChannel channel =
                    FileChannel.open(root.resolve("server.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (!lock(channel, root)) {
                channel.close();
                throw inUse(folder);
            }
            home = new Home(root, channel);
            return home;
        } finally {
            if (home == null) {
                CLAIMED_HERE.remove(root);
            }
        }
    }

    /** A server that is stopping withdraws its announcement first, and keeps the lock until it has saved its state. */
    private static boolean lock(FileChannel channel, Path root) throws IOException {
        long deadlineNs = System.nanoTime() + HANDOVER.toNanos();
        for (boolean first = true; channel.tryLock() == null; first = false) {
            if (Files.exists(root.resolve(ANNOUNCEMENT)) || System.nanoTime() - deadlineNs > 0) {
                return false;
            }
            if (first) {
                System.err.println("Waiting for another server to leave " + root);
            }
            LockSupport.parkNanos(LOCK_RETRY.toNanos());
        }
        return true;
    }

    private static StartException inUse(Path folder) {
        return new StartException(
                "Another server is running in " + folder + ". Stop it with 'weir stop', or give another --home.", null);
    }

    public Path file(String name) {
        return root.resolve(name);
    }

    /** A folder that only the owner can enter, made if need be. Applications can hold secrets. */
    public Path privateFolder(String name) throws IOException {
        return Files.createDirectories(file(name), ownerOnly(root, "rwx------"));
    }

    /** Reads a token, or makes one. One that others could have read is refused. */
    public String token(String name) throws IOException, StartException {
        Path file = file(name);
        if (!Files.exists(file) || Files.readString(file).isBlank()) {
            byte[] random = new byte[TOKEN_BYTES];
            new SecureRandom().nextBytes(random);
            writeAtomically(file, HexFormat.of().formatHex(random));
        } else if (isPosix(file)
                && !PosixFilePermissions.fromString("rwx------").containsAll(Files.getPosixFilePermissions(file))) {
            throw new StartException(
                    "Others can read " + file + ". Delete it to get a new token, or run 'chmod 600' on it.", null);
        }
        return Files.readString(file).strip();
    }

    /** Writes {@code server.json}, by which clients find the server, and returns what removes it. */
    public Closeable announce(URI url) throws IOException {
        Map<String, Object> server = new LinkedHashMap<>();
        server.put("format", 1);
        server.put("url", url.toString());
        server.put("pid", ProcessHandle.current().pid());
        Path file = file(ANNOUNCEMENT);
        writeAtomically(file, JsonText.of(server) + "\n");
        return () -> Files.deleteIfExists(file);
    }

    /** A reader sees the old content or the new, even after a crash. Only the owner can read the file. */
    public static void writeAtomically(Path file, String content) throws IOException {
        Path partial = file.resolveSibling(file.getFileName() + ".partial");
        Files.deleteIfExists(partial);
        Files.createFile(partial, ownerOnly(file, "rw-------"));
        Files.writeString(partial, content, StandardOpenOption.WRITE, StandardOpenOption.DSYNC);
        Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    }

    public static void deleteTree(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }

    private static FileAttribute<?>[] ownerOnly(Path near, String permissions) {
        return isPosix(near)
                ? new FileAttribute<?>[] {
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(permissions))
                }
                : new FileAttribute<?>[0];
    }

    private static boolean isPosix(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    @Override
    public void close() throws IOException {
        lock.close();
        CLAIMED_HERE.remove(root);
    }
}
