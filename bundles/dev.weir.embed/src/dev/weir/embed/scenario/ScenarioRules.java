package dev.weir.embed.scenario;

import dev.weir.embed.Rules;
import dev.weir.embed.RulesBuilder;
import dev.weir.embed.scenario.Script.InlineRules;
import dev.weir.epl.Diagnostic;
import dev.weir.project.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds a scenario's rules, and tells their errors in terms of the scenario's file. */
record ScenarioRules(Path scenarioFile, Script script) {
    private static final String INLINE_NAME = "epl";

    RulesBuilder builder() {
        RulesBuilder builder = Rules.builder();
        Optional<Project> project = Project.find(scenarioFile);
        project.ifPresent(builder::project);
        script.modules().forEach(module -> builder.file(find(module, project)));
        if (script.epl() instanceof InlineRules epl) {
            builder.epl(INLINE_NAME, epl.text());
        }
        script.parameters().forEach(builder::parameter);
        return builder.lookups(script.lookups());
    }

    /** Beside the scenario, else in the project's root, else beside the folder that holds the scenario. */
    private Path find(Yaml module, Optional<Project> project) {
        String name = module.text("'module'");
        Path beside = scenarioFile.resolveSibling(name);
        Path above = scenarioFile.resolveSibling("..").resolve(name);
        return Stream.of(
                        beside, project.map(found -> found.root().resolve(name)).orElse(above))
                .filter(Files::isRegularFile)
                .map(Path::normalize)
                .findFirst()
                .orElseThrow(() ->
                        module.fault("There is no file '" + name + "' beside the scenario or in its project's root."));
    }

    String describe(Diagnostic error) {
        if (!(script.epl() instanceof InlineRules epl) || !INLINE_NAME.equals(error.file())) {
            return error.toString();
        }
        return new Diagnostic(
                        scenarioFile.toString(),
                        error.range(),
                        error.line() + epl.linesBefore(),
                        error.column() + epl.indent(),
                        error.severity(),
                        error.code(),
                        error.message(),
                        error.replacement())
                .toString();
    }
}
