package dev.weir.embed.playground;

import dev.weir.api.Explanation;
import dev.weir.embed.scenario.FlowText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one statement did with a script.
 *
 * @param cutShort whether the script had more steps than a playground plays
 */
public record Run(String statement, Map<String, Object> parameters, List<Step> steps, boolean cutShort) {
    /**
     * @param held the first events that the statement's windows hold after the step
     * @param heldCount how many they hold in all
     * @param why why the statement fired or where it stopped; empty if the step did not concern it
     */
    public record Step(
            Move move,
            long timeMs,
            List<Map<String, @Nullable Object>> inserted,
            List<Map<String, @Nullable Object>> removed,
            List<Map<String, @Nullable Object>> held,
            int heldCount,
            List<Explanation> why) {}

    /** A scenario that expects exactly this of the rules in the module file. */
    public String toScenario(String moduleFile) {
        List<String> lines = new ArrayList<>();
        lines.add("scenario: " + FlowText.of(statement));
        lines.add("module: " + FlowText.of(moduleFile));
        if (!parameters.isEmpty()) {
            lines.add("params: " + FlowText.of(parameters));
        }
        lines.add("observe: " + FlowText.of(List.of(statement)));
        lines.add("steps:");
        steps.forEach(step -> lines.add("- {" + step.move().toYaml() + expectation(step) + "}"));
        return String.join("\n", lines) + "\n";
    }

    private String expectation(Step step) {
        Map<String, List<?>> streams = new LinkedHashMap<>();
        streams.put("insert", step.inserted());
        streams.put("remove", step.removed());
        streams.values().removeIf(List::isEmpty);
        return streams.isEmpty() ? "" : ", expect: " + FlowText.of(Map.of(statement, streams));
    }
}
