package dev.weir.server.deploy;

import dev.weir.journal.Disk;
import dev.weir.journal.DiskFile;
import dev.weir.network.journal.Store;
import dev.weir.server.home.Home;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * An application's folder in the home: a jar for each of its last versions, and {@code application.properties}, which
 * says which one runs and what has been switched off. A durable application also has a journal and snapshots there,
 * and the journal has the last word on both.
 */
final class StoredApplication {
    private static final String STATE_FILE = "application.properties";
    private static final String FORMAT = "1";
    private static final int VERSIONS_KEPT = 10;

    private final Path folder;

    /** @param switchedOff statements, as {@code PROCESSOR.STATEMENT} */
    record State(int version, boolean suspended, List<String> switchedOff) {}

    StoredApplication(Path folder) {
        this.folder = folder;
    }

    boolean exists() {
        return Files.exists(folder.resolve(STATE_FILE));
    }

    Path folder() {
        return folder;
    }

    boolean isDurable() {
        return Files.isDirectory(folder.resolve(Store.JOURNAL_FOLDER));
    }

    /** Takes back what a deployment has left that failed to make the application durable. */
    void deleteJournal() throws IOException {
        Home.deleteTree(folder.resolve(Store.SNAPSHOT_FOLDER));
        Home.deleteTree(folder.resolve(Store.JOURNAL_FOLDER));
    }

    Path jar(int version) {
        return folder.resolve(version + ".jar");
    }

    /** In ascending order. */
    List<Integer> versions() throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> String.valueOf(file.getFileName()))
                    .filter(name -> name.matches("[1-9]\\d{0,8}\\.jar"))
                    .map(name -> Integer.valueOf(name.replace(".jar", "")))
                    .sorted()
                    .toList();
        }
    }

    /** Takes an upload over as a new version. */
    void add(int version, Path upload) throws IOException {
        try (DiskFile file = Disk.REAL.edit(upload)) {
            file.sync();
        }
        Disk.REAL.createFolder(folder);
        Disk.REAL.rename(upload, jar(version));
        Disk.REAL.syncFolder(folder);
    }

    void dropOldVersions(Set<Integer> needed) throws IOException {
        List<Integer> versions = versions();
        for (int version : versions.subList(0, Math.max(0, versions.size() - VERSIONS_KEPT))) {
            if (!needed.contains(version)) {
                Files.delete(jar(version));
            }
        }
    }

    void write(State state) throws IOException {
        Properties properties = new Properties();
        properties.setProperty("format", FORMAT);
        properties.setProperty("version", String.valueOf(state.version()));
        properties.setProperty("suspended", String.valueOf(state.suspended()));
        properties.setProperty("switchedOff", String.join("\n", state.switchedOff()));
        StringWriter text = new StringWriter();
        properties.store(text, null);
        Home.writeAtomically(folder.resolve(STATE_FILE), text.toString());
        Disk.REAL.syncFolder(folder);
    }

    State read() throws IOException {
        Path file = folder.resolve(STATE_FILE);
        Properties properties = new Properties();
        try (Reader text = Files.newBufferedReader(file)) {
            properties.load(text);
            String format = properties.getProperty("format");
            if (format != null && !FORMAT.equals(format)) {
                throw new IOException(
                        "%s has format %s, and this Weir reads format %s.".formatted(file, format, FORMAT));
            }
            return new State(
                    Integer.parseInt(properties.getProperty("version")),
                    Boolean.parseBoolean(properties.getProperty("suspended")),
                    properties.getProperty("switchedOff", "").lines().toList());
        } catch (IllegalArgumentException e) {
            throw new IOException(file + " is damaged. Deploy the application again.", e);
        }
    }

    /** It goes in one step, so that a crash leaves no part of it for a later application of its name to find. */
    void delete(Path workFolder) throws IOException {
        if (Files.exists(folder)) {
            Path gone = workFolder.resolve("undeployed-" + UUID.randomUUID());
            Files.move(folder, gone, StandardCopyOption.ATOMIC_MOVE);
            Home.deleteTree(gone);
        }
    }
}
