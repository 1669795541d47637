package dev.weir.ide;

import dev.weir.epl.SourceFile;
import dev.weir.project.FileTree;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/** The real modules in this repository, for tests that must hold on all of them. */
public final class Corpus {
    public static final Path ROOT = Path.of(System.getProperty("weir.root"));

    private Corpus() {}

    /** The module of each conformance scenario in the four folders of general cases, named after the scenario. */
    public static List<SourceFile> conformanceModules() {
        List<SourceFile> modules = new ArrayList<>();
        for (String folder : List.of("core", "relational", "extended", "field")) {
            for (Path file : FileTree.authored(ROOT.resolve("tests/conformance").resolve(folder), ".scenario.yaml")) {
                for (Object document : new Load(LoadSettings.builder().build()).loadAllFromString(read(file))) {
                    if (document instanceof Map<?, ?> scenario && scenario.get("epl") instanceof String epl) {
                        modules.add(new SourceFile(String.valueOf(scenario.get("scenario")), epl));
                    }
                }
            }
        }
        return modules;
    }

    /** The rules and networks of the samples. */
    public static List<Path> sampleFiles() {
        return Stream.of(".epl", ".epn")
                .flatMap(suffix -> FileTree.authored(ROOT.resolve("samples"), suffix).stream())
                .toList();
    }

    public static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
