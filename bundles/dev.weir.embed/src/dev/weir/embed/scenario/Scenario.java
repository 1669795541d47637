package dev.weir.embed.scenario;

import dev.weir.project.FileTree;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/** One document of a scenario file. It is read in full only when it runs, so a mistake in it fails it alone. */
public final class Scenario {
    private final Path file;
    private final String name;
    private final int line;
    private final Supplier<Script> script;

    Scenario(Path file, String name, int line, Supplier<Script> script) {
        this.file = file;
        this.name = name;
        this.line = line;
        this.script = script;
    }

    /**
     * The scenarios of a file, in order. Where the file cannot be read any further, or holds none, the list ends with a
     * scenario that fails and says why.
     */
    public static List<Scenario> readAll(Path file) {
        return ScenarioFile.read(file);
    }

    /** The file itself, or the {@code *.scenario.yaml} files under a folder. Empty if there is no such path. */
    public static List<Path> filesIn(Path path) {
        return Files.exists(path) && !Files.isDirectory(path)
                ? List.of(path)
                : FileTree.authored(path, ".scenario.yaml");
    }

    public Path file() {
        return file;
    }

    public String name() {
        return name;
    }

    /** Where it starts, from 1. */
    public int line() {
        return line;
    }

    Script script() {
        return script.get();
    }

    @Override
    public String toString() {
        return file + ": " + name;
    }
}
