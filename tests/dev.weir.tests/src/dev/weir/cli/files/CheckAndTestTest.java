package dev.weir.cli.files;

import static dev.weir.cli.Cli.weir;
import static dev.weir.project.TestFiles.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.cli.Cli;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckAndTestTest {
    private static final String SCHEMA = "create schema Tick(price double);\n";
    private static final String SCENARIOS = """
            scenario: right
            epl: create schema Tick(price double); @name('out') select price from Tick
            steps: [{send: Tick, event: {price: 1}, expect: {out: {insert: [{price: 1.0}]}}}]
            ---
            scenario: wrong
            epl: create schema Tick(price double); @name('out') select price from Tick
            steps: [{send: Tick, event: {price: 1}, expect: {out: {insert: [{price: 2.0}]}}}]
            """;

    @TempDir
    Path folder;

    @Test
    void cleanRulesPrintNothing() {
        write(folder, "a.epl", "\uFEFF" + SCHEMA + "@name('big') select price from Tick(price > ?:least);");

        assertThat(weir("check", folder)).isEqualTo(new Cli(0, "", ""));
    }

    @Test
    void anErrorIsOneLineAndStatusOne() {
        Path file = write(folder, "a.epl", SCHEMA + "select prise from Tick;");

        Cli check = weir("check", file);

        assertThat(check.status()).isEqualTo(1);
        assertThat(check.lines())
                .singleElement()
                .asString()
                .startsWith(file + ":2:8: error UNKNOWN_")
                .contains("'price'");
        assertThat(weir("check", "--syntax-only", file)).isEqualTo(new Cli(0, "", ""));
        assertThat(weir("check", "--json", file).out())
                .startsWith("[{\"file\":\"" + file + "\",\"line\":2,\"column\":8,\"length\":5,\"severity\":\"error\"");
    }

    @Test
    void aProjectsNetworkRulesAndJavaAreAllChecked() {
        Path network = write(folder, "shop.epn", "network Shop\nprocessor rules: \"shop.epl\"\nfeed -> rules\n");
        Path rules = write(folder, "shop.epl", SCHEMA + "select from Tick;");
        Path java = write(folder, "src/Till.java", "class Till { int }");

        assertThat(weir("check", folder).lines())
                .anyMatch(line -> line.startsWith(network + ":3:1: error "))
                .anyMatch(line -> line.startsWith(java + ":1:") && line.contains("error JAVA: "))
                .filteredOn(line -> line.startsWith(rules + ":2:"))
                .hasSize(1);
    }

    @Test
    void nothingToWorkOnIsWrongUsage() {
        assertThat(weir("check", folder.resolve("missing.epl")).status()).isEqualTo(2);
        assertThat(weir("check", folder).err()).contains("no .epl or .epn file");
        assertThat(weir("test", folder).status()).isEqualTo(2);
        assertThat(weir("test", "--with-restart", folder).err()).contains("--with-restarts");
    }

    @Test
    void explainShowsEachStatementsPlanWithItsParametersBound() {
        Path file = write(folder, "a.epl", SCHEMA + "@name('big') select avg(price) from Tick(price > ?)#length(3);");

        Cli explain = weir("explain", file, "--param", "1=42");

        assertThat(explain.status()).isZero();
        assertThat(explain.out()).contains("big", "42", "index");
        assertThat(weir("explain", file).err()).startsWith(file + ":2:50: error MISSING_PARAMETER");
    }

    @Test
    void testPrintsEachFailureAndThenTheCounts() {
        Path file = write(folder, "tests/a.scenario.yaml", SCENARIOS);

        Cli test = weir("test", "--with-restarts", folder);

        assertThat(test.status()).isEqualTo(1);
        assertThat(test.lines())
                .startsWith("FAIL " + file + ": wrong", "  step 1, line 7: {send: Tick, event: {price: 1}}")
                .endsWith("1 passed, 1 failed");
    }

    @Test
    void whyTellsWhereEachStepsEventStopped() {
        Path file = write(folder, "a.scenario.yaml", """
                scenario: big ticks
                epl: create schema Tick(price double); @name('big') select price from Tick where price > 100
                observe: [big]
                steps:
                - {send: Tick, event: {price: 99}}
                - {send: Tick, event: {price: 101}, expect: {big: {insert: [{price: 101.0}]}}}
                """);

        Cli test = weir("test", "--why", "big", file);

        assertThat(test.lines()).startsWith("ok " + file + ": big ticks").endsWith("1 passed, 0 failed");
        assertThat(test.lines().get(1)).startsWith("  step 1: ").contains("where", "99", "100");
        assertThat(test.lines().get(2)).startsWith("  step 2: ").contains("fired");
        assertThat(weir("test", "--why", "big", "--with-restarts", file)).isEqualTo(test);
        assertThat(weir("test", "--why", "bgi", file).err()).contains("no scenario ran a statement of that name");
    }

    @Test
    void aNamePicksScenarios() {
        write(folder, "a.scenario.yaml", SCENARIOS);

        assertThat(weir("test", "--name", "RIGHT", "--no-rewrites", folder))
                .isEqualTo(new Cli(0, "1 passed, 0 failed\n", ""));
        assertThat(weir("test", "--name", "absent", folder).status()).isEqualTo(2);
    }

    @Test
    void aScenarioThatNeverEndsFailsAndTheNextIsRun() {
        write(folder, "a.epn", "network A");
        write(folder, "src/Stall.java", """
                public class Stall {
                    public static int forever(int n) throws InterruptedException {
                        new java.util.concurrent.CountDownLatch(1).await();
                        return n;
                    }
                }""");
        String stalling = """
                scenario: stalls
                epl: create schema A(n int); @name('out') select Stall.forever(n) from A
                observe: [out]
                steps: [{send: A, event: {n: 1}}]
                """;
        write(folder, "a.scenario.yaml", stalling + "---\n" + stalling.replace("stalls", "stalls too"));
        // Compiles the class now, so that the time-out cannot interrupt the compiler.
        assertThat(weir("check", folder).status()).isZero();

        assertThat(weir("test", "--timeout", 1, folder).out()).contains("did not end within", "0 passed, 2 failed");
    }
}
