package dev.weir.server.deploy;

import static java.util.Objects.requireNonNull;

import dev.weir.journal.Disk;
import dev.weir.network.Archive;
import dev.weir.network.Version;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** The stored versions that one recovery or deployment has needed. Closing it uninstalls those that were not taken. */
final class OpenVersions implements Archive, AutoCloseable {
    private final String name;
    private final Deployments server;
    private final StoredApplication stored;
    private final Map<Integer, Open> open = new HashMap<>();

    record Open(InstalledBundle bundle, Version version) {}

    OpenVersions(String name, Deployments server, StoredApplication stored) {
        this.name = name;
        this.server = server;
        this.stored = stored;
    }

    @Override
    public Disk disk() {
        return Disk.REAL;
    }

    @Override
    public Path folder() {
        return stored.folder();
    }

    @Override
    public Version open(int number) throws IOException {
        Path jar = stored.jar(number);
        if (!open.containsKey(number) && !Files.exists(jar)) {
            throw new IOException(jar + " is missing. Restore it from a backup.");
        }
        return open(number, jar).version();
    }

    Open open(int number, Path jar) throws IOException {
        Open known = open.get(number);
        if (known != null) {
            return known;
        }
        InstalledBundle bundle = server.install(name, jar);
        try {
            open.put(
                    number,
                    new Open(bundle, new Version(number, server.releaseOf(bundle), bundle.network()::compileQuery)));
        } catch (IOException | RuntimeException e) {
            bundle.close();
            throw e;
        }
        return requireNonNull(open.get(number));
    }

    /** Leaves a version installed. */
    void take(int number) {
        open.remove(number);
    }

    @Override
    public void close() throws IOException {
        for (Open each : open.values()) {
            each.bundle().close();
        }
    }
}
