import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Makes a folder of bundles fit for a flat class path: {@code FlatClassPath BUNDLES OUTPUT} writes
 * {@code OUTPUT/plugins/}, and an {@code OUTPUT/weir.jar} whose manifest lists them.
 *
 * <p>Signatures are removed. One class loader refuses a package that is split between signers, as some of Eclipse's
 * are, and the JVM keeps signed classes out of its class-data archive.
 */
final class FlatClassPath {
    private static final Pattern SIGNATURE = Pattern.compile("META-INF/[^/]+\\.(SF|RSA|DSA|EC)");

    public static void main(String[] args) throws IOException {
        Path output = Path.of(args[1]);
        Path plugins = Files.createDirectories(output.resolve("plugins"));
        List<Path> bundles;
        try (var files = Files.list(Path.of(args[0]))) {
            bundles = files.sorted().toList();
        }
        for (Path bundle : bundles) {
            copyUnsigned(bundle, plugins.resolve(bundle.getFileName()));
        }
        writeLauncher(output.resolve("weir.jar"), bundles);
    }

    private static void copyUnsigned(Path from, Path to) throws IOException {
        try (var jar = new JarFile(from.toFile(), false)) {
            if (jar.stream().noneMatch(FlatClassPath::isSignature)) {
                Files.copy(from, to);
                return;
            }
            Manifest manifest = jar.getManifest();
            manifest.getEntries().clear();
            try (var out = new JarOutputStream(Files.newOutputStream(to), manifest)) {
                for (JarEntry entry : Collections.list(jar.entries())) {
                    if (!isSignature(entry) && !entry.getName().equals(JarFile.MANIFEST_NAME)) {
                        out.putNextEntry(new JarEntry(entry.getName()));
                        jar.getInputStream(entry).transferTo(out);
                    }
                }
            }
        }
    }

    private static boolean isSignature(JarEntry entry) {
        return SIGNATURE.matcher(entry.getName()).matches();
    }

    private static void writeLauncher(Path jar, List<Path> bundles) throws IOException {
        var manifest = new Manifest();
        Attributes headers = manifest.getMainAttributes();
        headers.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        headers.put(Attributes.Name.MAIN_CLASS, "dev.weir.cli.Main");
        headers.put(
                Attributes.Name.CLASS_PATH,
                bundles.stream().map(b -> "plugins/" + b.getFileName()).collect(Collectors.joining(" ")));
        new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    }
}
