package dev.weir.embed;

import dev.weir.epl.Analysis;
import dev.weir.epl.AnalysisOptions;
import dev.weir.epl.AnalyzedStatement;
import dev.weir.epl.Epl;
import dev.weir.epl.Parameter;
import dev.weir.epl.SourceFile;
import dev.weir.epl.syntax.ModuleSyntax;
import dev.weir.epl.syntax.ParsedStatement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** All that {@link Rules} were analyzed from, kept so that they can be analyzed again with a statement more or less. */
record Sources(List<ModuleSyntax> modules, AnalysisOptions options) {
    Sources {
        modules = List.copyOf(modules);
    }

    Analysis analyze() {
        return Epl.analyzeParsed(modules, options);
    }

    Sources with(String epl) {
        ModuleSyntax added = ModuleSyntax.parse(new SourceFile("rules-" + (modules.size() + 1), epl));
        return new Sources(Stream.concat(modules.stream(), Stream.of(added)).toList(), options);
    }

    /** An empty statement takes its place, so that the unnamed ones after it keep their numbers. */
    Sources without(AnalyzedStatement statement, List<Parameter> parameters) {
        List<ModuleSyntax> rest = modules.stream()
                .map(module -> !module.file().name().equals(statement.file())
                        ? module
                        : new ModuleSyntax(
                                module.file(),
                                module.statements().stream()
                                        .map(parsed -> parsed.range().equals(statement.range())
                                                ? new ParsedStatement(parsed.range(), null, null)
                                                : parsed)
                                        .toList()))
                .toList();
        return new Sources(rest, options.withParameters(valuesWithout(statement, parameters)));
    }

    /** A plain {@code ?} is known by its position, which changes when those before it go. */
    private Map<String, Object> valuesWithout(AnalyzedStatement statement, List<Parameter> parameters) {
        List<Integer> gone = parameters.stream()
                .filter(parameter -> parameter.location().file().equals(statement.file())
                        && statement.range().contains(parameter.location().range()))
                .map(Parameter::name)
                .filter(Sources::isPosition)
                .map(Integer::valueOf)
                .toList();
        Map<String, Object> values = new HashMap<>();
        options.parameters().forEach((name, value) -> {
            if (!isPosition(name)) {
                values.put(name, value);
            } else if (!gone.contains(Integer.valueOf(name))) {
                int position = Integer.parseInt(name);
                values.put(
                        String.valueOf(position
                                - gone.stream()
                                        .filter(earlier -> earlier < position)
                                        .count()),
                        value);
            }
        });
        return values;
    }

    private static boolean isPosition(String parameter) {
        return parameter.matches("\\d{1,9}");
    }
}
