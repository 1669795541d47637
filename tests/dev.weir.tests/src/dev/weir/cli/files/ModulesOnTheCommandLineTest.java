package dev.weir.cli.files;

import static dev.weir.cli.Cli.weir;
import static dev.weir.cli.Cli.weirReading;
import static dev.weir.project.TestFiles.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.Checkout;
import dev.weir.cli.Cli;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModulesOnTheCommandLineTest {
    @TempDir
    Path folder;

    @Test
    void runAndTestFollowUsesFromModuleToModule() {
        write(folder, "types.epl", "module types; create schema Tick(n int); create variable int least = 2;");
        write(folder, "large.epl", "module large; uses types; insert into Large select n from Tick(n >= least);");
        write(folder, "other.epl", "module other; insert into Large select 99 as n from Tick;");
        Path top = write(folder, "top.epl", "uses large; @name('out') select sum(n) as total from Large;");
        Path scenario = write(folder, "top.scenario.yaml", """
                scenario: the used modules run too
                module: top.epl
                steps:
                - {send: Tick, event: {n: 1}}
                - {send: Tick, event: {n: 2}, expect: {out: {insert: [{total: 2}]}}}
                """);

        assertThat(weirReading("n\n1\n2\n3\n", "run", top, "--input", "Tick=-", "--format", "csv")
                        .lines())
                .containsExactly("statement,stream,time,total", "out,insert,0,2", "out,insert,0,5");
        assertThat(weir("test", scenario).lines()).containsExactly("1 passed, 0 failed");
    }

    @Test
    void anAuditedStatementTellsOfEachEventOnStandardError() {
        Cli run = weirReading(
                "n\n1\n3\n",
                "run",
                "-e",
                "@Audit @name('big') select n from Tick where n > 2; @name('quiet') select n from Tick(n > 5)",
                "--input",
                "Tick=-");

        assertThat(run.lines()).hasSize(1);
        assertThat(run.err())
                .contains("audit big: Tick(n = 1)  where: n = 1, needs > 2", "audit big: Tick(n = 3)  fired: 1 row")
                .doesNotContain("quiet");
    }

    @Test
    void theSampleTakesItsParametersFromTheCommandLine() {
        Path sample = Checkout.sample("price-limits");

        Cli run = weir(
                "run",
                sample.resolve("moves.epl"),
                "--input",
                "Quote=" + sample.resolve("quotes.csv"),
                "--param",
                "symbols=AU,AG",
                "--param",
                "limit=2",
                "--format",
                "csv");

        assertThat(run.lines())
                .containsExactly("statement,stream,time,symbol,before,price", "move,insert,0,AG,30.0,29.0");
    }
}
