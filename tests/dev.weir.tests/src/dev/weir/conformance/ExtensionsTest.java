package dev.weir.conformance;

import static dev.weir.cli.Cli.weir;
import static dev.weir.cli.Cli.weirReading;
import static dev.weir.project.TestFiles.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.Checkout;
import dev.weir.cli.Cli;
import dev.weir.ide.Completion;
import dev.weir.ide.LanguageService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A project's own aggregate functions, windows and look-ups: those of the manual, and a few more. */
public class ExtensionsTest {
    private static final Path RESOURCES = Checkout.resource("extensions");
    private static final Pattern EXAMPLE = Pattern.compile("(?s)```java\n(.*?public final class (\\w+).*?)```");

    @TempDir
    static Path project;

    @BeforeAll
    static void createProject() throws IOException {
        writeProject(project);
    }

    /** Writes the classes, and a {@code project.epl} that declares {@code Trade}. */
    public static void writeProject(Path project) throws IOException {
        write(project, "project.epl", "create schema Trade(symbol string, price double, qty int);");
        write(project, "src/Extras.java", Files.readString(RESOURCES.resolve("Extras.java.txt")));
        EXAMPLE.matcher(Files.readString(Checkout.file("docs/extending.md")))
                .results()
                .forEach(example -> write(
                        project,
                        "src/" + example.group(2) + ".java",
                        "import dev.weir.api.extension.*;\nimport java.io.*;\n" + example.group(1)));
    }

    @TestFactory
    Stream<? extends DynamicNode> scenarios() throws IOException {
        String name = "extensions.scenario.yaml";
        return EveryWay.testsOf(write(project, name, Files.readString(RESOURCES.resolve(name))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            select vwap(price) from Trade            | 1:8: error WRONG_ARGUMENTS   | Write vwap(price, volume).
            select vwap(symbol, qty) from Trade      | 1:13: error TYPE_MISMATCH    | string
            select vwop(price, qty) from Trade       | 1:8: error UNKNOWN_FUNCTION  | Did you mean 'vwap'?
            select * from Trade, method:Extras.home(symbol) | 1:22: error TYPE_MISMATCH | @type
            select * from Trade#budgit(qty, 1)       | 1:21: error UNKNOWN_WINDOW   | Did you mean 'budget'?
            select * from Trade#budget(qty, qty)     | 1:33: error CONSTANT_REQUIRED | 'limit' of 'budget' must be known at deployment.
            select * from Trade#session(1 month)     | 1:29: error WRONG_ARGUMENTS  | a period of a fixed length
            """)
    void aWrongCallIsExplained(String rule, String place, String advice) {
        assertThat(weir("check", write(project, "wrong.epl", rule)).out()).contains(place, advice);
    }

    @Test
    void anExceptionCostsOnlyItsEvent() {
        Path rules = write(project, "count.epl", "@name('out') select above(qty, 0) as n from Trade");

        Cli run = weirReading(
                "qty\n1\n13\n2\n", "run", rules, "--input", "Trade=-", "--on-error", "skip", "--format", "csv");

        assertThat(run.err()).contains("unlucky");
        assertThat(run.lines()).endsWith("out,insert,0,1", "out,insert,0,2");
    }

    @Test
    void theEditorCompletesAndDescribesThem() {
        String text = "select vwap(price, qty) from Trade#budget(qty, 5)";
        Path file = write(project, "edited.epl", text);
        LanguageService service = new LanguageService(project);

        assertThat(service.complete(file, text.indexOf("ap(")))
                .extracting(Completion::label)
                .contains("vwap");
        assertThat(service.complete(file, text.indexOf("budget")))
                .extracting(Completion::label)
                .contains("budget", "session");
        assertThat(service.hover(file, text.indexOf("vwap")).orElseThrow().description())
                .isEqualTo("The mean price, weighted by volume. Defined by Vwap.");
    }
}
