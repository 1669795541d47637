package dev.weir.embed.scenario;

import dev.weir.formats.FormatException;
import dev.weir.formats.read.Texts;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** Splits a file into its scenarios. */
final class ScenarioFile {
    private static final LoadSettings YAML = LoadSettings.builder()
            .setSchema(new CoreSchema())
            .setCodePointLimit(64 << 20)
            .setMaxAliasesForCollections(100_000)
            .build();

    private ScenarioFile() {}

    static List<Scenario> read(Path file) {
        List<Scenario> scenarios = new ArrayList<>();
        Set<String> names = new HashSet<>();
        try {
            String text = Texts.read(file);
            List<String> lines = text.lines().toList();
            for (Node node : new Compose(YAML).composeAllFromString(text)) {
                Yaml document = new Yaml(node);
                if (!document.isNull()) {
                    scenarios.add(scenario(file, document, lines, names));
                }
            }
        } catch (MarkedYamlEngineException e) {
            int line = e.getProblemMark().map(mark -> mark.getLine() + 1).orElse(1);
            String context = e.getContext() == null ? "" : e.getContext() + ", ";
            scenarios.add(unreadable(file, line, "This is not valid YAML: " + context + e.getProblem() + "."));
        } catch (IOException | FormatException | YamlEngineException e) {
            scenarios.add(unreadable(file, 1, "The file cannot be read: " + e.getMessage()));
        } catch (StackOverflowError e) {
            scenarios.add(unreadable(file, 1, "The YAML is nested too deeply."));
        }
        return scenarios.isEmpty() ? List.of(unreadable(file, 1, "The file holds no scenario.")) : scenarios;
    }

    private static Scenario scenario(Path file, Yaml document, List<String> lines, Set<String> names) {
        try {
            String name = Optional.ofNullable(document.members("A scenario").get("scenario"))
                    .orElseThrow(() -> document.fault("A scenario needs a name, as in 'scenario: my first test'."))
                    .text("The scenario's name");
            return names.add(name)
                    ? new Scenario(file, name, document.line(), () -> Script.read(document, lines))
                    : failing(file, name, document.fault("An earlier scenario in this file has the same name."));
        } catch (ScenarioFault e) {
            return failing(file, "the document at line " + document.line(), e);
        }
    }

    private static Scenario unreadable(Path file, int line, String message) {
        return failing(file, "reading the file", new ScenarioFault(line, message));
    }

    private static Scenario failing(Path file, String name, ScenarioFault fault) {
        return new Scenario(file, name, fault.line(), () -> {
            throw fault;
        });
    }
}
