package dev.weir.project;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A folder of rules and networks with optional Java in {@code src/} and libraries in {@code lib/}, or one loose file.
 *
 * <p>A project holds only its location. Each call looks at the disk afresh, so it can be kept while files change.
 * All paths that it returns are absolute, in a stable order.
 */
public final class Project {
    /** Deep enough for {@code tests/a/b/x.scenario.yaml}, and shallow enough not to adopt unrelated files. */
    private static final int MAX_LEVELS_ABOVE_FILE = 6;

    private final Path root;
    private final @Nullable Path looseFile;

    private Project(Path root, @Nullable Path looseFile) {
        this.root = root;
        this.looseFile = looseFile;
    }

    /** The project whose root is this folder, whatever it holds. */
    public static Project at(Path folder) {
        return new Project(folder.toAbsolutePath().normalize(), null);
    }

    /** A project of just this file, named after it, with no Java. */
    public static Project ofLooseFile(Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        Path folder = absolute.getParent();
        return new Project(folder == null ? absolute : folder, absolute);
    }

    /** The project that a file or folder lies in. Failing that, the folder itself, or the file as a loose one. */
    public static Project containing(Path path) {
        return find(path).orElseGet(() -> Files.isDirectory(path) ? at(path) : ofLooseFile(path));
    }

    /** The nearest project root at or above a path, which need not exist. See {@link #isRoot}. */
    public static Optional<Project> find(Path path) {
        Path start = path.toAbsolutePath().normalize();
        Path folder = Files.isDirectory(start) ? start : start.getParent();
        for (int level = 0; folder != null && level < MAX_LEVELS_ABOVE_FILE && !isShared(folder); level++) {
            if (isRoot(folder)) {
                return Optional.of(at(folder));
            }
            folder = Files.exists(folder.resolve(".git")) ? null : folder.getParent();
        }
        return Optional.empty();
    }

    /** Whether a folder holds an {@code .epn} file, a {@code project.epl}, or rules beside Java or libraries. */
    public static boolean isRoot(Path folder) {
        if (!FileTree.children(folder, ".epn").isEmpty() || Files.isRegularFile(folder.resolve("project.epl"))) {
            return true;
        }
        return !FileTree.children(folder, ".epl").isEmpty()
                && (Files.isDirectory(folder.resolve("src"))
                        || !FileTree.children(folder.resolve("lib"), ".jar").isEmpty());
    }

    /** A stray network in one of these folders must not claim everything below it. */
    private static boolean isShared(Path folder) {
        return folder.getParent() == null
                || folder.equals(Path.of(System.getProperty("user.home")))
                || folder.equals(Path.of(System.getProperty("java.io.tmpdir")));
    }

    public Path root() {
        return root;
    }

    /** The folder's name, or a loose file's without its extension. */
    public String name() {
        if (looseFile == null) {
            return String.valueOf(root.getFileName());
        }
        return String.valueOf(looseFile.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
    }

    public boolean isLoose() {
        return looseFile != null;
    }

    /** The {@code .epl} files, except those under {@code tests/}, which only scenarios use. */
    public List<Path> moduleFiles() {
        return files(".epl").stream()
                .filter(file -> !file.startsWith(root.resolve("tests")))
                .toList();
    }

    public List<Path> networkFiles() {
        return files(".epn");
    }

    public List<Path> scenarioFiles() {
        return files(".scenario.yaml");
    }

    public List<Path> propertyFiles() {
        return files(".properties");
    }

    public List<Path> javaSources() {
        return isLoose() ? List.of() : FileTree.all(sourceFolder(), ".java");
    }

    public Path sourceFolder() {
        return root.resolve("src");
    }

    /** The jars directly in {@code lib/}. */
    public List<Path> libraries() {
        return isLoose() ? List.of() : FileTree.children(root.resolve("lib"), ".jar");
    }

    /** The project's Java, compiled if it has changed. While nothing changes, this returns the same object. */
    public ProjectClasses classes() {
        return ClassesCache.classesOf(this);
    }

    private List<Path> files(String suffix) {
        if (looseFile != null) {
            return FileTree.hasSuffix(looseFile, suffix) ? List.of(looseFile) : List.of();
        }
        return FileTree.authored(
                root, suffix, folder -> !FileTree.children(folder, ".epn").isEmpty());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Project project && location().equals(project.location());
    }

    @Override
    public int hashCode() {
        return location().hashCode();
    }

    @Override
    public String toString() {
        return location().toString();
    }

    private Path location() {
        return looseFile == null ? root : looseFile;
    }
}
