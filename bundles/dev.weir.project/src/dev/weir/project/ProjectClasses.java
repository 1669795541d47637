package dev.weir.project;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A project's compiled Java and its libraries, as they stood at one moment.
 *
 * <p>When the Java has errors, the classes are those of the last good compilation in this process, if any. So a slip
 * in a Java file does not turn every rule that uses it red.
 */
public final class ProjectClasses {
    private static final String CLASS_SUFFIX = ".class";

    private final Map<String, byte[]> entries;
    private final List<JavaError> errors;
    private final ClassLoader loader;

    ProjectClasses(Map<String, byte[]> entries, List<Path> libraries, List<JavaError> errors) {
        this.entries = Map.copyOf(entries);
        this.errors = List.copyOf(errors);
        this.loader = new ProjectClassLoader(this.entries, libraries);
    }

    /** Sees the project's classes and resources, its libraries, the JDK and Weir's API. */
    public ClassLoader loader() {
        return loader;
    }

    /** Loads a class by its binary name without initialising it, so none of the project's code runs. */
    public Optional<Class<?>> find(String binaryName) {
        try {
            return Optional.of(Class.forName(binaryName, false, loader));
        } catch (ClassNotFoundException | LinkageError e) {
            return Optional.empty();
        }
    }

    /** The sorted binary names of the project's own classes, without those of its libraries. */
    public List<String> classNames() {
        return entries.keySet().stream()
                .filter(name -> name.endsWith(CLASS_SUFFIX) && !name.endsWith("-info.class"))
                .map(name ->
                        name.substring(0, name.length() - CLASS_SUFFIX.length()).replace('/', '.'))
                .sorted()
                .toList();
    }

    public List<JavaError> errors() {
        return errors;
    }

    /**
     * These classes, for a caller that is about to run them.
     *
     * @throws ProjectException if the Java has errors
     */
    public ProjectClasses requireCompiled() {
        if (!errors.isEmpty()) {
            throw new ProjectException(errors);
        }
        return this;
    }

    /** Class files and resources by their names on the class path. */
    public Map<String, byte[]> entries() {
        return entries;
    }
}
