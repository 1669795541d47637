package dev.weir.embed.scenario;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a scenario says: which rules to run, what to do to them, and what must come out. */
record Script(
        List<Yaml> modules,
        @Nullable InlineRules epl,
        Map<String, Object> parameters,
        List<String> observed,
        boolean ordered,
        boolean rejected,
        List<Step> steps,
        GivenLookups lookups) {

    private static final List<String> KEYS =
            List.of("scenario", "epl", "module", "params", "lookups", "observe", "ordered", "rejected", "steps");

    /** Rules written in the scenario, and how far their first line and each column lie from the file's. */
    record InlineRules(String text, int linesBefore, int indent) {}

    static Script read(Yaml document, List<String> fileLines) {
        Map<String, Yaml> keys = document.members("A scenario", KEYS);
        Yaml epl = keys.get("epl");
        List<Yaml> modules = items(keys, "module");
        if (epl == null && modules.isEmpty()) {
            throw document.fault("A scenario needs rules: 'epl:' with their text, or 'module:' with their file.");
        }
        List<Step> steps = items(keys, "steps").stream().map(Step::read).toList();
        boolean rejected = isTrue(keys, "rejected");
        if (rejected && !steps.isEmpty()) {
            throw document.fault("A scenario whose rules are to be rejected cannot have steps.");
        }
        return new Script(
                modules,
                epl == null ? null : inline(epl, fileLines),
                parameters(keys.get("params")),
                observed(keys, steps),
                isTrue(keys, "ordered"),
                rejected,
                steps,
                GivenLookups.read(items(keys, "lookups")));
    }

    private static InlineRules inline(Yaml epl, List<String> fileLines) {
        String text = epl.text("'epl'");
        if (!epl.isBlockText() || epl.line() >= fileLines.size()) {
            return new InlineRules(text, epl.line() - 1, 0);
        }
        int indent = fileLines.get(epl.line()).length()
                - text.lines().findFirst().orElse("").length();
        return new InlineRules(text, epl.line(), indent);
    }

    /** A list binds the plain parameters in order, and a map binds them by name or number. */
    private static Map<String, Object> parameters(@Nullable Yaml params) {
        Map<String, Yaml> written = new LinkedHashMap<>();
        if (params != null && params.isList()) {
            params.items().forEach(item -> written.put(String.valueOf(written.size() + 1), item));
        } else if (params != null) {
            written.putAll(params.members("'params'"));
        }
        Map<String, Object> values = new LinkedHashMap<>();
        written.forEach((name, value) -> values.put(
                name,
                Optional.ofNullable(value.plain())
                        .orElseThrow(() -> value.fault("The parameter '" + name + "' needs a value."))));
        return values;
    }

    /** Without {@code observe}, every statement that some step expects rows of. */
    private static List<String> observed(Map<String, Yaml> keys, List<Step> steps) {
        if (!keys.containsKey("observe")) {
            return steps.stream()
                    .flatMap(step -> step.expected().keySet().stream())
                    .map(Output::statement)
                    .distinct()
                    .toList();
        }
        List<String> observed = items(keys, "observe").stream()
                .map(name -> name.text("A statement's name"))
                .distinct()
                .toList();
        for (Step step : steps) {
            for (Output output : step.expected().keySet()) {
                if (!observed.contains(output.statement())) {
                    throw new ScenarioFault(
                            step.line(), "Rows of '" + output.statement() + "' are expected. Add it to 'observe'.");
                }
            }
        }
        return observed;
    }

    private static List<Yaml> items(Map<String, Yaml> keys, String key) {
        return Optional.ofNullable(keys.get(key)).map(Yaml::items).orElse(List.of());
    }

    private static boolean isTrue(Map<String, Yaml> keys, String key) {
        return keys.get(key) instanceof Yaml value && value.truth("'" + key + "'");
    }
}
