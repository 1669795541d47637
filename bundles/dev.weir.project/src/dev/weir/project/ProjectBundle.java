package dev.weir.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A project as an OSGi bundle, which is what travels to a server. Rules, networks, properties and libraries keep their
 * paths, and compiled classes lie under {@code WEIR-INF/classes}. The same project always gives the same bytes.
 */
public final class ProjectBundle {
    /** The manifest header that holds the version of this layout. */
    public static final String FORMAT_HEADER = "Weir-Bundle-Format";

    /** The manifest header that holds the project's name. */
    public static final String NAME_HEADER = "Weir-Application";

    static final String CLASSES_FOLDER = "WEIR-INF/classes";
    private static final String FORMAT = "1";

    private ProjectBundle() {}

    /**
     * Compiles the project's Java and packs it with the rules, networks and libraries. Rules are not checked here.
     *
     * @throws ProjectException if the Java has errors
     */
    public static byte[] pack(Project project) {
        return pack(project, Map.of());
    }

    /** The same, with texts that stand in for some of the project's rules and networks. */
    public static byte[] pack(Project project, Map<Path, String> unsaved) {
        ProjectClasses classes = project.classes().requireCompiled();
        Map<String, byte[]> compiled = new TreeMap<>(Map.of(CLASSES_FOLDER + "/", new byte[0]));
        classes.entries().forEach((name, bytes) -> compiled.put(CLASSES_FOLDER + "/" + name, bytes));
        return archive(project, List.of(), compiled, unsaved);
    }

    /** Packs {@code src/} in place of its classes, for a receiver that will {@link #unpack} and then {@link #pack}. */
    public static byte[] packSources(Project project) {
        return archive(
                project, project.isLoose() ? List.of() : FileTree.all(project.sourceFolder(), ""), Map.of(), Map.of());
    }

    private static byte[] archive(
            Project project, List<Path> sources, Map<String, byte[]> compiled, Map<Path, String> unsaved) {
        List<Path> files = Stream.of(
                        project.networkFiles(),
                        project.moduleFiles(),
                        project.propertyFiles(),
                        project.libraries(),
                        sources)
                .flatMap(List::stream)
                .toList();
        try {
            Map<String, byte[]> entries = new LinkedHashMap<>();
            entries.put(JarFile.MANIFEST_NAME, manifest(project));
            for (Path file : files) {
                String text = unsaved.get(file);
                byte[] bytes = text == null ? Files.readAllBytes(file) : text.getBytes(UTF_8);
                entries.put(FileTree.entryName(project.root(), file), bytes);
            }
            entries.putAll(compiled);
            return Archives.write(entries);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Unpacks either kind of archive into an empty folder, and returns it as a project.
     *
     * @throws ProjectException if the jar is damaged, unsafe, too large or not such a bundle; nothing is written then
     */
    public static Project unpack(Path jar, Path emptyFolder) {
        Map<String, byte[]> entries = read(jar);
        try {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                Path file = emptyFolder.resolve(entry.getKey());
                Files.createDirectories(file.resolve("..").normalize());
                Files.write(file, entry.getValue());
            }
        } catch (IOException e) {
            throw new ProjectException("The bundle cannot be unpacked: " + e.getMessage(), e);
        }
        return Project.at(emptyFolder);
    }

    private static Map<String, byte[]> read(Path jar) {
        try {
            Map<String, byte[]> entries = Archives.read(jar);
            byte[] manifest = entries.getOrDefault(JarFile.MANIFEST_NAME, new byte[0]);
            String format = new Manifest(new ByteArrayInputStream(manifest))
                    .getMainAttributes()
                    .getValue(FORMAT_HEADER);
            if (format == null) {
                throw new ProjectException("The archive is not a Weir application. Make one with 'weir deploy'.");
            }
            if (!FORMAT.equals(format)) {
                throw new ProjectException("The bundle has format " + format + ", and this Weir reads format " + FORMAT
                        + ". Use the same version of Weir on both sides.");
            }
            return entries;
        } catch (IOException | IllegalArgumentException e) {
            throw new ProjectException("The archive is damaged: " + e.getMessage(), e);
        }
    }

    private static byte[] manifest(Project project) throws IOException {
        String classPath = Stream.concat(
                        Stream.of(CLASSES_FOLDER),
                        project.libraries().stream().map(jar -> '"' + FileTree.entryName(project.root(), jar) + '"'))
                .collect(Collectors.joining(","));
        Manifest manifest = new Manifest();
        Attributes headers = manifest.getMainAttributes();
        headers.putValue("Manifest-Version", "1.0");
        headers.putValue("Bundle-ManifestVersion", "2");
        headers.putValue("Bundle-SymbolicName", "weir.app." + project.name().replaceAll("[^A-Za-z0-9_-]", "_"));
        headers.putValue("Bundle-Version", "1.0.0");
        headers.putValue("Bundle-ClassPath", classPath);
        // Tried only after the bundle's own class path: Weir's API, the JDK's javax packages and OSGi services.
        headers.putValue("DynamicImport-Package", "*");
        headers.putValue(NAME_HEADER, project.name().replaceAll("\\p{Cntrl}", "_"));
        headers.putValue(FORMAT_HEADER, FORMAT);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        manifest.write(bytes);
        return bytes.toByteArray();
    }
}
