package dev.weir.project;

import dev.weir.api.EventType;
import java.io.File;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Where Weir's API lies on disk, for the class path of a project's Java. */
public final class ApiLocation {
    private ApiLocation() {}

    /** A jar, or a folder of class files. */
    public static Path path() {
        Path location =
                pathOf(EventType.class.getProtectionDomain().getCodeSource().getLocation());
        // For a bundle run from a workspace, Equinox gives the bundle's folder and not that of its classes.
        String classFile = EventType.class.getName().replace('.', '/') + ".class";
        return Stream.of("", "target/classes", "bin")
                .map(location::resolve)
                .filter(folder -> Files.exists(folder.resolve(classFile)))
                .findFirst()
                .orElse(location);
    }

    /** Equinox may leave the spaces of a file URL unescaped. */
    private static Path pathOf(URL url) {
        try {
            return Path.of(url.toURI());
        } catch (URISyntaxException e) {
            return new File(url.getPath()).toPath();
        }
    }
}
