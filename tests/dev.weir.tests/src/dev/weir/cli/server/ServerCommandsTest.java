package dev.weir.cli.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.Await;
import dev.weir.Checkout;
import dev.weir.api.admin.Explanations;
import dev.weir.cli.Cli;
import dev.weir.cli.Main;
import dev.weir.cli.Terminal;
import dev.weir.client.Recordings;
import dev.weir.latency.report.Hop;
import dev.weir.latency.report.LatencyReport;
import dev.weir.latency.report.PathLatency;
import dev.weir.network.TestNetwork;
import dev.weir.server.ServerTestBase;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ServerCommandsTest extends ServerTestBase {
    private Cli weir(Object... args) {
        return Cli.weir(
                Stream.concat(Stream.of(args), Stream.of("--home", home)).toArray());
    }

    private String succeed(Object... args) {
        Cli run = weir(args);
        assertThat(run.status()).as(run.err()).isZero();
        return run.out();
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void aBareFileIsDeployedFedQueriedChangedAndRemoved() throws IOException {
        Path rules = file("totals.epl", TOTALS);
        assertThat(succeed("deploy", rules))
                .startsWith("deployed totals, version 1:")
                .contains("total, window, fill");
        Path ticks = file("ticks.csv", "Today\nKEY;N\na;1\nb;2\n");
        Cli send = weir("send", "totals", "Tick", ticks);
        assertThat(send.out()).isEqualTo("sent 2 events\n");
        assertThat(send.err())
                .startsWith("note: " + ticks + ":2: this is taken as the header")
                .hasLineCount(1);
        assertThat(Cli.weirReading(
                                "c|3",
                                "send",
                                "totals",
                                "Tick",
                                "-",
                                "--columns",
                                "key,n",
                                "--separator",
                                "|",
                                "--home",
                                home)
                        .out())
                .isEqualTo("sent 1 event\n");
        assertThat(succeed("query", "totals", "select * from Seen where n > 1"))
                .isEqualTo("{\"key\":\"b\",\"n\":2}\n{\"key\":\"c\",\"n\":3}\n");

        file("totals.epl", TOTALS.replace("#keepall", "#length(2)"));
        assertThat(succeed("deploy", rules, "--dry-run"))
                .startsWith("would deploy totals")
                .containsPattern("reset: +window");
        succeed("deploy", rules);
        assertThat(succeed("rollback", "totals")).startsWith("rolled back totals, version 1");
        assertThat(succeed("rollback", "totals", "--list")).containsPattern("1 .* current\n +2 ");
        succeed("disable", "totals", "fill");
        succeed("suspend", "totals");
        assertThat(succeed("status")).startsWith("totals: suspended, version 1").contains("totals.fill is off");
        succeed("resume", "totals");
        succeed("enable", "totals", "fill");
        assertThat(succeed("status", "totals", "--statements"))
                .contains("statement of totals")
                .doesNotContain("off");
        assertThat(succeed("status", "--json")).startsWith("[{\"name\":\"totals\",\"state\":\"running\"");
        succeed("undeploy", "totals");
        assertThat(succeed("status")).startsWith("Nothing is deployed");
    }

    @Test
    void tailPrintsRowsAsRunDoes() throws IOException {
        deployRules("totals", TOTALS);
        CompletableFuture<String> tail =
                CompletableFuture.supplyAsync(() -> succeed("tail", "totals", "total", "--limit", 1));
        Await.equal(
                () -> {
                    send("totals", 1);
                    return tail.isDone();
                },
                true);
        assertThat(tail.join())
                .matches(
                        "\\{\"statement\":\"total\",\"stream\":\"insert\",\"time\":\\d+,\"row\":\\{\"total\":\\d+}}\n");
    }

    @Test
    void logFollowsTheServerUntilNobodyReadsIt() throws IOException {
        deployRules("totals", TOTALS);
        StringWriter printed = new StringWriter();
        PrintWriter out = new PrintWriter(printed);
        Terminal terminal = new Terminal(InputStream.nullInputStream(), out, out, false, false);
        CompletableFuture<Integer> log =
                CompletableFuture.supplyAsync(() -> Main.run(terminal, "log", "--home", home.toString()));
        Await.value(printed::toString, text -> text.contains("totals: version 1 runs"));
        client.undeploy("totals");
        Await.value(printed::toString, text -> text.contains("totals: undeployed"));

        out.close();
        deployRules("totals", TOTALS);
        Await.equal(log::isDone, true);
        assertThat(log.join()).isZero();
    }

    @Test
    void aServerIsReachedByItsUrlAndATokenFile() throws IOException {
        deployRules("totals", TOTALS);
        assertThat(Cli.weir("status", "--url", server.url(), "--token-file", home.resolve("token"))
                        .out())
                .startsWith("totals: running");

        Cli wrong = Cli.weir("status", "--url", server.url(), "--token-file", file("guess", "wrong"));
        assertThat(wrong.status()).isEqualTo(1);
        assertThat(wrong.err()).contains("token");
        assertThat(Cli.weir("status", "--url", server.url()).err()).contains("--url and --token-file go together.");
    }

    @Test
    void whySaysWhereEventsStoppedEvenBeforeItIsFirstAsked() throws IOException {
        deployRules("totals", TOTALS);
        send("totals", -5);
        Cli first = weir("why", "totals", "total");
        assertThat(first.err()).contains("total is now traced");
        assertThat(first.out()).containsSubsequence("having", "-5");
        deployRules("totals", TOTALS);
        send("totals", 2);
        send("totals", 7);
        assertThat(succeed("why", "totals", "total")).containsSubsequence("having", "-3", "fired", "4");
        assertThat(succeed("why", "totals", "total", "--json").lines()).hasSize(2);
        succeed("why", "totals", "total", "--off");
        assertThat(client.why("totals", "total")).isEqualTo(new Explanations(false, List.of()));
    }

    @Test
    void faultsAreNamedByFileAndLineAndSendNothing() throws IOException {
        Path rules = file("typo.epl", TestNetwork.SCHEMA + "select kye from Tick;");
        Cli deploy = weir("deploy", rules);
        assertThat(deploy.status()).isEqualTo(1);
        assertThat(deploy.err()).startsWith(rules + ":2:8: error ").contains("'key'");

        deployRules("totals", TOTALS);
        Path ticks = file("ticks.csv", "key,n\n" + "a,1\n".repeat(2_000) + "b,many\n");
        Cli send = weir("send", "totals", "Tick", ticks);
        assertThat(send.status()).isEqualTo(1);
        assertThat(send.err()).contains(ticks + ":2002", "many", "No event was sent.");
        assertThat(succeed("query", "totals", "select * from Seen")).isEmpty();
    }

    @Test
    void withoutAServerEachCommandSaysHowToGetOne() {
        server.close();
        assertThat(weir("status"))
                .isEqualTo(
                        new Cli(1, "", "weir: no server is running in " + home + ". Start one with 'weir server'.\n"));
        assertThat(weir("server", "--listen", "127.0.0.1:0").err()).contains("any address but loopback needs TLS");
    }

    @Test
    void theSignalSampleTakesGeneratedLoadAndReportsItsLatency() throws IOException {
        environment.put("SIGNALS_PORT", "0");
        Path sample = Checkout.sample("signals");
        assertThat(succeed("deploy", sample)).contains("400 statements added");
        assertThat(weir("latency", "signals", "--check").err()).contains("no path with a budget has seen an event");
        int port = TestNetwork.portOf(client.status("signals").node("feed").orElseThrow());

        succeed("latency", "signals", "--mode", "full", "--reset");
        assertThat(succeed("loadgen", "--port", port, "--connections", 3, "--rate", 98_000, "--seconds", 1))
                .startsWith("sent 294,000 ticks");
        assertThat(client.status("signals").node("rules").orElseThrow().in()).isEqualTo(294_000);
        Path recording = file("before.json", succeed("latency", "signals", "--json"));
        LatencyReport report = Recordings.open(recording);
        PathLatency path = report.paths().getFirst();
        assertThat(path.name()).isEqualTo("feed -> alerts");
        assertThat(path.count() / 294_000.0).isBetween(0.035, 0.045);
        assertThat(path.sinceDue().count()).isEqualTo(path.count());
        assertThat(report.traces()).hasSizeGreaterThanOrEqualTo(1_000).allSatisfy(trace -> {
            assertThat(trace.hops())
                    .extracting(Hop::node)
                    .startsWith("feed", "ticks", "rules")
                    .endsWith("rules", "alerts");
            assertThat(trace.hops())
                    .extracting(Hop::thread)
                    .containsOnly(trace.hops().getFirst().thread());
        });

        Cli check = weir(
                "latency",
                "signals",
                "--check",
                "--report",
                folder.resolve("r.html"),
                "--csv",
                folder.resolve("r.csv"));
        assertThat(check.status()).isEqualTo(path.budgets().getFirst().holds() ? 0 : 1);
        assertThat(check.out()).contains("feed -> alerts: p99 is", "A typical event", "A slow event");
        assertThat(folder.resolve("r.html")).content().contains("feed → alerts", "<svg");
        assertThat(Files.readAllLines(folder.resolve("r.csv")))
                .hasSize(1
                        + report.traces().stream()
                                .mapToInt(trace -> trace.hops().size())
                                .sum());
        assertThat(succeed("latency", "signals", "--compare", recording)).contains("now / before", "1.00 x");
    }
}
