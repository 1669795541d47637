package dev.weir.cli.migrate;

import dev.weir.formats.read.Texts;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Sorts an application's Java into what the rules need, which is copied, and what calls Esper, which cannot be. */
final class JavaFiles {
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+(\\w[\\w.]*)\\s*;");
    private static final Pattern WORD = Pattern.compile("\\w+");
    private static final Pattern ESPER = Pattern.compile("\\bcom\\.espertech\\.");
    private static final Pattern RULE = Pattern.compile(
            "(?i)\"\\s*(@\\w+(\\([^)\"]{0,200}\\))?\\s*){0,8}(select |insert into |create (schema|window|table|context) )");

    private record Source(Path file, String text) {
        String className() {
            return String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
        }

        Path target() {
            String folder = PACKAGE.matcher(text)
                    .results()
                    .map(found -> found.group(1))
                    .findFirst()
                    .orElse("");
            return Path.of("src", folder.split("\\.")).resolve(className() + ".java");
        }

        Task task(MatchResult found, String advice) {
            return new Task(file, (int) text.substring(0, found.end()).lines().count(), advice);
        }
    }

    private final List<Source> plain = new ArrayList<>();
    private final List<Task> tasks = new ArrayList<>();

    JavaFiles(List<Path> files) throws IOException {
        for (Path file : files) {
            Source source = new Source(file, Texts.read(file));
            ESPER.matcher(source.text())
                    .results()
                    .findFirst()
                    .ifPresentOrElse(found -> review(source, found), () -> plain.add(source));
        }
    }

    private void review(Source source, MatchResult esper) {
        String advice = source.text().matches("(?s).*(UpdateListener|addListener|setSubscriber).*")
                ? "Put what listens to statements in a POJO, and what sends events in an adapter."
                : "Put what sends events in an adapter, or embed Weir in the program.";
        tasks.add(source.task(esper, source.className() + " uses Esper's API and is not copied. " + advice));
        RULE.matcher(source.text())
                .results()
                .findFirst()
                .ifPresent(rule -> tasks.add(
                        source.task(rule, source.className() + " has rules in strings. Move them to a module.")));
    }

    /** The sources of the classes that a text names, and of those that these name in turn, by their place in a project. */
    Map<Path, String> neededBy(String rules) {
        Map<Path, String> needed = new LinkedHashMap<>();
        Deque<String> unread = new ArrayDeque<>(List.of(rules));
        while (!unread.isEmpty()) {
            Set<String> words = WORD.matcher(unread.remove())
                    .results()
                    .map(MatchResult::group)
                    .collect(Collectors.toSet());
            for (Source source : plain) {
                if (words.contains(source.className()) && needed.putIfAbsent(source.target(), source.text()) == null) {
                    unread.add(source.text());
                }
            }
        }
        return needed;
    }

    List<Task> tasks() {
        return tasks;
    }
}
