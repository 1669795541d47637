package dev.weir.cli.files;

import dev.weir.cli.CommandException;
import dev.weir.cli.Terminal;
import dev.weir.cli.WeirCommand;
import dev.weir.embed.Rules;
import dev.weir.embed.RulesBuilder;
import dev.weir.epl.Analysis;
import dev.weir.epl.Location;
import dev.weir.epl.Parameter;
import dev.weir.epl.Severity;
import dev.weir.epl.SourceFile;
import dev.weir.epl.Spelling;
import dev.weir.project.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Option;

/** The options of the commands that compile rules. */
final class RuleFlags {
    @Option(
            names = {"-e", "--epl"},
            order = 1,
            paramLabel = "TEXT",
            description = "Statements, after those of any files.")
    private List<String> statements = new ArrayList<>();

    @Option(
            names = "--param",
            order = 20,
            paramLabel = "NAME=VALUE",
            description = "Binds ?:NAME, or the plain ? of that number. A list is written A,B,C.")
    private Map<String, String> parameters = new LinkedHashMap<>();

    RulesBuilder builder(List<Path> files) {
        if (files.isEmpty() && statements.isEmpty()) {
            throw CommandException.usage("name a file of rules, or give statements with -e.");
        }
        RulesBuilder builder = Rules.builder();
        for (Path file : files) {
            if (Files.isDirectory(WeirCommand.existing(file))) {
                throw CommandException.usage(file + " is a folder. Name the .epl files in it.");
            }
            builder.file(file);
        }
        if (files.isEmpty() && Project.isRoot(Path.of("").toAbsolutePath())) {
            builder.project(Project.at(Path.of("")));
        }
        if (!statements.isEmpty()) {
            builder.epl("-e", String.join("\n;", statements));
        }
        return builder;
    }

    /** Binds the parameters, compiles, and shows any warnings. */
    Rules compile(RulesBuilder builder, Terminal terminal) {
        if (!parameters.isEmpty()) {
            Analysis analysis = builder.analyze();
            refuseUnusedParameters(analysis);
            parameters.forEach((name, text) -> builder.parameter(
                    name, text.contains(",") && isList(name, analysis, builder) ? List.of(text.split(" *, *")) : text));
        }
        Rules rules = builder.compile();
        rules.diagnostics().stream()
                .filter(diagnostic -> diagnostic.severity() == Severity.WARNING)
                .forEach(terminal.err()::println);
        return rules;
    }

    /** Whether the parameter is all that an {@code in} has between its parentheses. Elsewhere a comma is text. */
    private static boolean isList(String name, Analysis analysis, RulesBuilder builder) {
        for (Parameter parameter : analysis.parameters()) {
            for (SourceFile source : builder.sources()) {
                Location place = parameter.location();
                if (parameter.name().equals(name)
                        && source.name().equals(place.file())
                        && source.text().substring(0, place.range().offset()).matches("(?is).*\\bin\\s*\\(\\s*")
                        && source.text()
                                .substring(place.range().end())
                                .stripLeading()
                                .startsWith(")")) {
                    return true;
                }
            }
        }
        return false;
    }

    private void refuseUnusedParameters(Analysis analysis) {
        List<String> known =
                analysis.parameters().stream().map(Parameter::name).distinct().toList();
        for (String name : parameters.keySet()) {
            if (!known.contains(name) && analysis.errors().isEmpty()) {
                throw CommandException.usage("--param " + name + ": the rules have no such parameter. They have "
                        + (known.isEmpty() ? "none" : Spelling.list(known, "and")) + ".");
            }
        }
    }
}
