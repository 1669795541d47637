package dev.weir.project;

import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Compiled classes kept between processes, one jar for each fingerprint, in the user's cache folder and not in the
 * project, which may be read-only. The cache only saves time: any failure here means compiling again.
 */
final class StoredClasses {
    private static final int MAX_JARS = 200;

    private final Path folder;

    private StoredClasses(Path folder) {
        this.folder = folder;
    }

    static StoredClasses forUser() {
        String configured = System.getenv("XDG_CACHE_HOME");
        Path cache = configured == null || configured.isBlank()
                ? Path.of(System.getProperty("user.home"), ".cache")
                : Path.of(configured);
        return new StoredClasses(cache.resolve("weir").resolve("classes-1"));
    }

    Optional<Map<String, byte[]>> read(String fingerprint) {
        Path jar = folder.resolve(fingerprint + ".jar");
        try {
            return Files.exists(jar) ? Optional.of(Archives.read(jar)) : Optional.empty();
        } catch (IOException | ProjectException e) {
            log("Cannot read " + jar, e);
            return Optional.empty();
        }
    }

    void write(String fingerprint, Map<String, byte[]> classFiles) {
        try {
            Path partial = Files.createTempFile(Files.createDirectories(folder), "partial", ".jar");
            Files.write(partial, Archives.write(classFiles));
            Files.move(partial, folder.resolve(fingerprint + ".jar"), StandardCopyOption.ATOMIC_MOVE);
            deleteOldest();
        } catch (IOException | IllegalArgumentException e) {
            log("Cannot keep classes in " + folder, e);
        }
    }

    private void deleteOldest() throws IOException {
        List<Path> newestFirst = FileTree.children(folder, ".jar").stream()
                .sorted(Comparator.comparingLong(jar -> -jar.toFile().lastModified()))
                .toList();
        for (Path jar : newestFirst.subList(Math.min(MAX_JARS, newestFirst.size()), newestFirst.size())) {
            Files.deleteIfExists(jar);
        }
    }

    private static void log(String message, Exception cause) {
        System.getLogger(StoredClasses.class.getName()).log(Level.DEBUG, message, cause);
    }
}
