package dev.weir.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/** Compiles a project's Java only when it, a library or the API has changed. Safe for any thread. */
final class ClassesCache {
    private static final int MAX_PROJECTS = 32;
    private static final ProjectClasses NONE = new ProjectClasses(Map.of(), List.of(), List.of());
    private static final LinkedHashMap<Project, Build> LATEST = new LinkedHashMap<>();

    private record Build(String fingerprint, ProjectClasses classes) {}

    private ClassesCache() {}

    static ProjectClasses classesOf(Project project) {
        if (project.isLoose()) {
            return NONE;
        }
        Path prebuilt = project.root().resolve(ProjectBundle.CLASSES_FOLDER);
        Path folder = Files.isDirectory(prebuilt) ? prebuilt : project.sourceFolder();
        List<Path> files = FileTree.all(folder, "");
        List<Path> libraries = project.libraries();
        try {
            return files.isEmpty() && libraries.isEmpty() ? NONE : latest(project, folder, files, libraries);
        } catch (NoSuchFileException e) {
            boolean deletedSinceListing = Stream.concat(files.stream(), libraries.stream())
                    .anyMatch(file -> file.toString().equals(e.getFile()));
            if (deletedSinceListing) {
                return classesOf(project);
            }
            throw new UncheckedIOException(e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static synchronized ProjectClasses latest(Project project, Path folder, List<Path> files, List<Path> jars)
            throws IOException {
        Map<Path, byte[]> contents = new TreeMap<>();
        for (Path file : files) {
            contents.put(file, Files.readAllBytes(file));
        }
        String fingerprint = fingerprint(folder, contents, jars);
        Build previous = LATEST.remove(project);
        Build build = previous != null && previous.fingerprint().equals(fingerprint)
                ? previous
                : new Build(
                        fingerprint,
                        build(folder, contents, jars, fingerprint, previous == null ? NONE : previous.classes()));
        LATEST.put(project, build);
        if (LATEST.size() > MAX_PROJECTS) {
            LATEST.pollFirstEntry();
        }
        return build.classes();
    }

    private static ProjectClasses build(
            Path folder, Map<Path, byte[]> contents, List<Path> jars, String fingerprint, ProjectClasses previous)
            throws IOException {
        Map<Path, byte[]> sources = new TreeMap<>();
        Map<String, byte[]> entries = new TreeMap<>();
        contents.forEach((file, bytes) -> {
            if (FileTree.hasSuffix(file, ".java")) {
                sources.put(file, bytes);
            } else {
                entries.put(FileTree.entryName(folder, file), bytes);
            }
        });
        List<JavaError> errors = damagedLibraries(jars);
        if (errors.isEmpty() && !sources.isEmpty()) {
            JavaCompilation compilation = compile(folder, sources, jars, fingerprint);
            entries.putAll(compilation.classFiles());
            errors = compilation.errors();
        }
        return new ProjectClasses(errors.isEmpty() ? entries : previous.entries(), jars, errors);
    }

    private static JavaCompilation compile(Path folder, Map<Path, byte[]> sources, List<Path> jars, String fingerprint)
            throws IOException {
        StoredClasses store = StoredClasses.forUser();
        Optional<Map<String, byte[]>> stored = store.read(fingerprint);
        if (stored.isPresent()) {
            return new JavaCompilation(stored.get(), List.of());
        }
        List<Path> classPath = new ArrayList<>(jars);
        classPath.addFirst(ApiLocation.path());
        JavaCompilation compilation = JavaCompilation.run(folder, sources, classPath);
        if (compilation.errors().isEmpty()) {
            store.write(fingerprint, compilation.classFiles());
        }
        return compilation;
    }

    private static List<JavaError> damagedLibraries(List<Path> jars) {
        List<JavaError> errors = new ArrayList<>();
        for (Path jar : jars) {
            try {
                new ZipFile(jar.toFile()).close();
            } catch (IOException e) {
                errors.add(JavaError.about(jar, "Not a readable jar (" + e.getMessage() + "). Replace or remove it."));
            }
        }
        return errors;
    }

    private static String fingerprint(Path folder, Map<Path, byte[]> contents, List<Path> jars) throws IOException {
        MessageDigest digest = sha256();
        digest.update(JavaCompilation.OPTIONS.toString().getBytes(UTF_8));
        contents.forEach((file, bytes) -> {
            digest.update((FileTree.entryName(folder, file) + "\0" + bytes.length + "\0").getBytes(UTF_8));
            digest.update(bytes);
        });
        Path api = ApiLocation.path();
        List<Path> classPath =
                new ArrayList<>(Files.isDirectory(api) ? FileTree.all(api.resolve("dev/weir/api"), "") : List.of(api));
        classPath.addAll(jars);
        for (Path file : classPath) {
            digest.update((file + "\0" + Files.size(file) + "\0" + Files.getLastModifiedTime(file)).getBytes(UTF_8));
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }
}
