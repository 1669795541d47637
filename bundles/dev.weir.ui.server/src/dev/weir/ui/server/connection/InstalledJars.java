package dev.weir.ui.server.connection;

import dev.weir.client.ServerJars;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.eclipse.core.runtime.FileLocator;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.wiring.BundleWiring;

/**
 * The launcher's jars, or in an Eclipse that Weir was installed into, copies of the plug-ins that the server needs. The
 * copies are unsigned, because one class loader refuses a package that is split between signers.
 */
final class InstalledJars implements ServerJars {
    @Override
    public Optional<Path> folder(Path home) throws IOException {
        Optional<Path> ofLauncher = OF_LAUNCHER.folder(home);
        if (ofLauncher.isPresent()) {
            return ofLauncher;
        }
        // Not "plugins": the home may be an unpacked archive of Weir, whose own jars are there.
        Path folder = Files.createDirectories(home.resolve("eclipse-plugins"));
        delete(folder, "*.jar");
        for (Bundle bundle : serverBundles()) {
            copyUnsigned(bundle, folder);
        }
        return Optional.of(folder);
    }

    /** Weir's plug-ins that have no user interface, and all that they are wired to. */
    private static Set<Bundle> serverBundles() {
        Deque<Bundle> pending = new ArrayDeque<>();
        Arrays.stream(FrameworkUtil.getBundle(InstalledJars.class)
                        .getBundleContext()
                        .getBundles())
                .filter(bundle -> String.valueOf(bundle.getSymbolicName()).matches("dev\\.weir\\.(?!ui\\.).*"))
                .forEach(pending::add);
        Set<Bundle> needed = new TreeSet<>();
        while (!pending.isEmpty()) {
            Bundle bundle = pending.remove();
            BundleWiring wiring = bundle.adapt(BundleWiring.class);
            if (wiring != null && needed.add(bundle)) {
                wiring.getRequiredWires(null)
                        .forEach(wire -> pending.add(wire.getProvider().getBundle()));
            }
        }
        return needed;
    }

    private static void copyUnsigned(Bundle bundle, Path folder) throws IOException {
        Path jar = FileLocator.getBundleFileLocation(bundle)
                .filter(File::isFile)
                .map(File::toPath)
                .orElseThrow(() -> new IOException(bundle + " is not a jar. Start Eclipse with -D" + PROPERTY
                        + "=FOLDER, naming the 'plugins' folder of Weir's headless archive."));
        Path copy = Files.copy(jar, folder.resolve(bundle.getSymbolicName() + "_" + bundle.getVersion() + ".jar"));
        try (FileSystem entries = FileSystems.newFileSystem(copy)) {
            delete(entries.getPath("META-INF"), "*.{SF,RSA,DSA,EC}");
        }
    }

    private static void delete(Path folder, String glob) throws IOException {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, glob)) {
            for (Path file : files) {
                Files.delete(file);
            }
        }
    }
}
