package dev.weir.cluster;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of a job jar's main method.
 *
 * @param dataFolder the path or URI in which relative paths start
 * @param variables values for {@code ${NAME}}, which go before the environment's
 */
public record JobOptions(@Nullable String dataFolder, Map<String, String> variables) {
    public static final JobOptions NONE = new JobOptions(null, Map.of());

    public static JobOptions parse(List<String> arguments) {
        String dataFolder = null;
        Map<String, String> variables = new LinkedHashMap<>();
        for (int i = 0; i < arguments.size(); i += 2) {
            String value = i + 1 < arguments.size() ? arguments.get(i + 1) : "";
            String[] halves = value.split("=", 2);
            if (arguments.get(i).equals("--data") && !value.isEmpty()) {
                dataFolder = value;
            } else if (arguments.get(i).equals("--set") && halves.length == 2) {
                variables.put(halves[0], halves[1]);
            } else {
                throw new JobException("A Weir job takes --data FOLDER and --set NAME=VALUE, but argument " + (i + 1)
                        + " is neither.");
            }
        }
        return new JobOptions(dataFolder, variables);
    }

    public List<String> arguments() {
        List<String> arguments = new ArrayList<>();
        if (dataFolder != null) {
            arguments.addAll(List.of("--data", dataFolder));
        }
        variables.forEach((name, value) -> arguments.addAll(List.of("--set", name + "=" + value)));
        return arguments;
    }
}
