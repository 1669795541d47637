package dev.weir.ide;

import dev.weir.Checkout;
import dev.weir.embed.scenario.Scenario;
import dev.weir.epl.SourceFile;
import dev.weir.project.FileTree;
import dev.weir.project.TestFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** The real modules in this repository, for tests that must hold on all of them. */
public final class Corpus {
    private static List<Map<?, ?>> scenarios;

    private Corpus() {}

    /** The conformance scenarios in the four folders of general cases, as plain YAML. */
    public static synchronized List<Map<?, ?>> conformanceScenarios() {
        if (scenarios == null) {
            Load yaml =
                    new Load(LoadSettings.builder().setSchema(new CoreSchema()).build());
            List<Map<?, ?>> all = new ArrayList<>();
            for (String folder : List.of("core", "relational", "extended", "field")) {
                for (Path file : Scenario.filesIn(Checkout.file("tests/conformance/" + folder))) {
                    for (Object document : yaml.loadAllFromString(TestFiles.read(file))) {
                        if (document instanceof Map<?, ?> scenario) {
                            all.add(scenario);
                        }
                    }
                }
            }
            scenarios = List.copyOf(all);
        }
        return scenarios;
    }

    /** Their modules, each named after its scenario. */
    public static List<SourceFile> conformanceModules() {
        return conformanceScenarios().stream()
                .map(scenario -> new SourceFile((String) scenario.get("scenario"), (String) scenario.get("epl")))
                .toList();
    }

    /** The rules and networks of the samples. */
    public static List<Path> sampleFiles() {
        return Stream.of(".epl", ".epn")
                .flatMap(suffix -> FileTree.authored(Checkout.file("samples"), suffix).stream())
                .toList();
    }
}
