package dev.weir.differential;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A scenario, taken apart just far enough to be written and shrunk.
 *
 * @param statements one line of EPL each, with its semicolon
 * @param steps one YAML flow mapping each
 */
public record Trial(String name, List<String> statements, List<String> observed, boolean ordered, List<String> steps) {

    public static String toYaml(List<Trial> trials) {
        return trials.stream().map(Trial::toYaml).collect(Collectors.joining("---\n"));
    }

    /** Reads a scenario in the layout that {@link #toYaml} and the recorder write. */
    static Trial parse(String name, String document) {
        List<String> observed = linesAfter("observe: ", document).stream()
                .flatMap(list -> Stream.of(list.split("\\W+")))
                .filter(word -> !word.isEmpty())
                .toList();
        boolean ordered = linesAfter("ordered: ", document).contains("true");
        return new Trial(name, linesAfter("  ", document), observed, ordered, linesAfter("- ", document));
    }

    Trial named(String newName) {
        return new Trial(newName, statements, observed, ordered, steps);
    }

    Trial withSteps(List<String> newSteps) {
        return new Trial(name, statements, observed, ordered, newSteps);
    }

    /** Stops observing any statement that is gone. */
    Trial withStatements(List<String> newStatements) {
        String epl = String.join("\n", newStatements);
        List<String> left =
                observed.stream().filter(out -> epl.contains("('" + out + "')")).toList();
        return new Trial(name, newStatements, left, ordered, steps);
    }

    String toYaml() {
        StringBuilder yaml = new StringBuilder("scenario: " + quoted(name) + "\nepl: |\n");
        statements.forEach(statement -> yaml.append("  ").append(statement).append('\n'));
        yaml.append("observe: ").append(observed).append('\n');
        yaml.append(ordered ? "ordered: true\n" : "").append(steps.isEmpty() ? "steps: []\n" : "steps:\n");
        steps.forEach(step -> yaml.append("- ").append(step).append('\n'));
        return yaml.toString();
    }

    int eplLength() {
        return statements.stream().mapToInt(String::length).sum();
    }

    private static List<String> linesAfter(String prefix, String document) {
        return document.lines()
                .filter(line -> line.startsWith(prefix))
                .map(line -> line.substring(prefix.length()))
                .toList();
    }

    public static String quoted(String text) {
        return "'" + text.replace("'", "''") + "'";
    }
}
