package dev.weir.server.deploy;

import dev.weir.server.home.Home;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;

/**
 * An application's folder in the home: a jar for each of its last versions, and {@code application.properties}, which
 * says which one runs and what has been switched off.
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
        Files.createDirectories(folder);
        Files.move(upload, jar(version), StandardCopyOption.ATOMIC_MOVE);
    }

    void dropOldVersions() throws IOException {
        List<Integer> versions = versions();
        for (int version : versions.subList(0, Math.max(0, versions.size() - VERSIONS_KEPT))) {
            Files.delete(jar(version));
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

    void delete() throws IOException {
        // This file first: without it, what a crash leaves behind is not an application.
        Files.deleteIfExists(folder.resolve(STATE_FILE));
        Home.deleteTree(folder);
    }
}
