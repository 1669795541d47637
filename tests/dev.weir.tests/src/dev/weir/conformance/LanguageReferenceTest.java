package dev.weir.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;

import dev.weir.Checkout;
import dev.weir.differential.Trial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Every example in the language reference compiles, and gives the rows that the table under it shows. */
class LanguageReferenceTest {
    private static final Pattern EXAMPLE = Pattern.compile("```epl\n((?s:.*?))```\n(\n(?:\\|.*\n)+)?");
    private static final Pattern CODE = Pattern.compile("`([^`]+)`");

    @TestFactory
    List<DynamicContainer> examples(@TempDir Path folder) throws IOException {
        List<DynamicContainer> pages = new ArrayList<>();
        for (Path page : pages()) {
            List<Trial> examples = EXAMPLE.matcher(Files.readString(page))
                    .results()
                    .map(LanguageReferenceTest::scenario)
                    .toList();
            assertThat(examples).as("the examples of %s", page).isNotEmpty();
            Path file =
                    Files.writeString(folder.resolve(page.getFileName() + ".scenario.yaml"), Trial.toYaml(examples));
            pages.add(dynamicContainer(page.getFileName().toString(), EveryWay.testsOf(file)));
        }
        return pages;
    }

    private static List<Path> pages() throws IOException {
        Path docs = Checkout.file("docs");
        try (Stream<Path> reference = Files.list(docs.resolve("language"))) {
            return Stream.concat(reference.sorted(), Stream.of(docs.resolve("differences-from-esper.md")))
                    .toList();
        }
    }

    private static Trial scenario(MatchResult example) {
        String epl = example.group(1);
        String table = example.group(2) == null ? "" : example.group(2);
        List<String> steps = table.lines()
                .filter(line -> line.startsWith("| `"))
                .map(line -> step(
                        CODE.matcher(line).results().map(code -> code.group(1)).toList()))
                .toList();
        List<String> observed = epl.contains("@name('out')") ? List.of("out") : List.of();
        return new Trial("at offset " + example.start(), epl.lines().toList(), observed, false, steps);
    }

    /** A table's row: the action, then each row that comes out. */
    private static String step(List<String> cells) {
        String[] action = cells.getFirst().split(" ", 2);
        String expect = ", expect: {out: {insert: " + rows(cells, "+ ") + ", remove: " + rows(cells, "- ") + "}}}";
        return switch (action[0]) {
            case "query" -> "{query: " + Trial.quoted(action[1]) + ", rows: " + cells.subList(1, cells.size()) + "}";
            case "time" -> "{time: " + action[1] + expect;
            default -> "{send: " + action[0] + ", event: " + action[1] + expect;
        };
    }

    private static List<String> rows(List<String> cells, String mark) {
        return cells.stream()
                .filter(cell -> cell.startsWith(mark))
                .map(cell -> cell.substring(mark.length()))
                .toList();
    }
}
