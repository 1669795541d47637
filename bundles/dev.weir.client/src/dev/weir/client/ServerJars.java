package dev.weir.client;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** Supplies the folder of jars that a local server runs from. It is asked only when one is started. */
@FunctionalInterface
public interface ServerJars {
    /** The system property in which every launcher names that folder. */
    String PROPERTY = "weir.plugins";

    ServerJars OF_LAUNCHER =
            home -> Optional.ofNullable(System.getProperty(PROPERTY)).map(Path::of);

    /** Empty for the class path of this process. */
    Optional<Path> folder(Path home) throws IOException;
}
