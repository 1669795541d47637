package dev.weir.cli.server;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.Await;
import dev.weir.api.admin.ReplayOptions;
import dev.weir.cli.Cli;
import dev.weir.client.NewRules;
import dev.weir.client.ServerException;
import dev.weir.client.Subscription;
import dev.weir.network.TestNetwork;
import dev.weir.server.ServerTestBase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReplayCommandTest extends ServerTestBase {
    private static final String HIGH = "@Name('high') select n, sum(n) as total from Tick having n > %d;\n";

    private Cli weir(Object... args) {
        return Cli.weir(
                Stream.concat(Stream.of(args), Stream.of("--home", home)).toArray());
    }

    private Cli succeed(Object... args) {
        Cli run = weir(args);
        assertThat(run.status()).as(run.err()).isZero();
        return run;
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    /** Deploys a durable application with one module, and sends it 1, 5 and 9. */
    private void deployAlarms() throws IOException {
        succeed("deploy", file("alarms.epl", TestNetwork.SCHEMA + HIGH.formatted(6)), "--durable");
        Stream.of(1, 5, 9).forEach(n -> send("alarms", n));
    }

    private static List<String> withoutTimes(Cli run) {
        return run.lines().stream().map(line -> line.replaceAll("\\d{13}", "T")).toList();
    }

    @Test
    void newRulesAreComparedWithTheDeployedOnesWhichRunOnUndisturbed() throws Exception {
        deployAlarms();
        restart();
        Path lower = file("lower.epl", HIGH.formatted(4));

        Cli run = succeed("replay", "alarms", "--from", "-1h", lower);
        assertThat(withoutTimes(run)).containsExactly("""
                {"change":"appears","statement":"high","stream":"insert","time":T,"row":{"n":5,"total":6}}""");
        assertThat(run.err())
                .containsPattern("high +1 +2 +1 +0\nreplayed 3 events from 20\\S+Z to ")
                .endsWith("1 alert appears, 0 vanish, 1 stays\n");
        assertThat(withoutTimes(succeed("replay", "alarms", lower, "--all", "--format", "csv")))
                .containsExactly(
                        "change,statement,stream,time,n,total",
                        "appears,high,insert,T,5,6",
                        "stays,high,insert,T,9,15");
        assertThat(succeed("replay", "alarms", lower, "--format", "table").out())
                .containsPattern("change +time +statement +n +total\nappears +20");
        assertThat(succeed("replay", "alarms", lower, "--summary", "--format", "jsonl")
                        .lines())
                .singleElement()
                .asString()
                .contains("\"events\":3", "\"stay\":1,\"appear\":1,\"vanish\":0");
        assertThat(weir("replay", "alarms", lower, "--fail-on-change").status()).isEqualTo(1);
        succeed("replay", "alarms", folder.resolve("alarms.epl"), "--fail-on-change");

        assertThat(answerTo("alarms", 10)).containsEntry("total", 25);
        assertThat(client.status("alarms").version()).isEqualTo(1);
    }

    @Test
    void aProjectIsReplayedWithItsOwnClassesAndNothingReachesASink() throws IOException {
        String reading = "package ovens; public record Reading(String oven, Grade grade) {"
                + " public enum Grade {LOW, HIGH} public static boolean burns(Grade grade) { return grade == Grade.%s; } }";
        Path ovens = project(
                "ovens", "src/ovens/Reading.java", reading.formatted("HIGH"), "ovens.epl", """
                create schema Reading as ovens.Reading;
                @Name('hot') select oven, grade from Reading where ovens.Reading.burns(grade);
                """, "ovens.epn", """
                processor rules: "ovens.epl"
                channel alerts(stream = alerts)
                rules[hot] -> alerts
                """);
        succeed("deploy", ovens, "--durable");
        client.send("ovens", "Reading", Map.of("oven", "left", "grade", "HIGH"));
        client.send("ovens", "Reading", Map.of("oven", "right", "grade", "LOW"));

        assertThat(succeed("replay", "ovens", ovens).err()).endsWith("0 alerts appear, 0 vanish, 1 stays\n");
        project("ovens", "src/ovens/Reading.java", reading.formatted("LOW"));
        assertThat(withoutTimes(succeed("replay", "ovens", ovens, "--format", "csv")))
                .endsWith("vanishes,hot,insert,T,left,HIGH", "appears,hot,insert,T,right,LOW");
        Cli unwired = succeed("replay", "ovens", file("other.epl", "@Name('any') select oven from Reading;"));
        assertThat(unwired.err())
                .contains(
                        "note: To deploy the new rules, the network has to change. ovens.epn:3: rules has no statement")
                .endsWith("2 alerts appear, 1 vanishes, 0 stay\n");
        Await.equal(() -> client.streams().getFirst().version(), 1L);
    }

    @Test
    void whatQueriesChangedIsChangedAgain() throws IOException {
        String rules = TestNetwork.SCHEMA + """
                create window Limits#lastevent as (most long);
                @Name('over') select n from Tick where n %s (select most from Limits);
                """;
        succeed("deploy", file("limits.epl", rules.formatted(">")), "--durable");
        client.query("limits", "insert into Limits (most) values (3)");
        send("limits", 3);
        send("limits", 4);

        assertThat(succeed("replay", "limits", file("limits.epl", rules.formatted(">=")))
                        .err())
                .endsWith("1 alert appears, 0 vanish, 1 stays\n");
    }

    @Test
    void aLookUpGetsTheAnswerOfItsTimeAndANewOneThatOfToday() throws IOException {
        String network = """
                network Shop(durable = true)
                adapter db: jdbc(setup = "create table if not exists limits (most bigint); delete from limits;\
                 insert into limits values (%d)")
                processor rules: "rules.epl"
                """;
        String over = "@Name('over') select n, l.most from Tick, sql:db['select most from limits%s'] as l"
                + " where n %s l.most;";
        client.deploy(project(
                "shop", "shop.epn", network.formatted(3), "rules.epl", TestNetwork.SCHEMA + over.formatted("", ">")));
        send("shop", 3);
        client.deploy(project("shop", "shop.epn", network.formatted(1)));

        Cli recorded = succeed("replay", "shop", file("same.epl", over.formatted("", ">=")));
        assertThat(recorded.out()).contains("{\"n\":3,\"l.most\":3}");
        assertThat(recorded.err()).doesNotContain("note");
        Cli asked = succeed("replay", "shop", file("new.epl", over.formatted(" where most > 0", ">")));
        assertThat(asked.out()).contains("{\"n\":3,\"l.most\":1}");
        assertThat(asked.err()).contains("a look-up of the new rules, so 'db' was asked as it is today.");
    }

    @Test
    void theDeployedSideIsWhatTheApplicationPutOut() throws IOException {
        Path project = project("chain", "a.epl", TestNetwork.SCHEMA + """
                insert into Sum select key, sum(n) as n from Tick#time(30 msec) group by key having sum(n) > 0;
                """, "b.epl", """
                create schema Sum(key string, n long);
                @Name('out') select key, max(n) as most from Sum#time_batch(20 msec) group by key having max(n) > 0;
                """, "chain.epn", """
                network Chain(durable = true)
                processor a: "a.epl"(partitions = 2, partitionBy = key)
                channel sums(capacity = 8)
                processor b: "b.epl"
                adapter out: file(path = "out.jsonl")
                a[Sum] -> sums -> b -> out
                """);
        client.deploy(project);
        for (int n = 1; n <= 60; n++) {
            client.send("chain", "Tick", Map.of("key", "k" + n % 3, "n", n));
        }
        client.send("chain", "Tick", Map.of("key", "last", "n", 1));
        List<String> written =
                Await.value(this::chainOutput, lines -> lines.toString().contains("last"));

        Cli run = succeed("replay", "chain", project, "--all", "--only", "out");
        assertThat(run.lines().stream().map(line -> line.replaceFirst(".*\"row\":(.*)}", "$1")))
                .startsWith(written.toArray(String[]::new));
    }

    private List<String> chainOutput() {
        try {
            return Files.readAllLines(home.resolve("data/chain/out.jsonl"));
        } catch (IOException notYet) {
            return List.of();
        }
    }

    @Test
    void aMistakeGetsItsPlaceAndAWayOut() throws IOException {
        String select = "@Name('%s') select n from Tick;";
        Path two = project("two", "a.epl", TestNetwork.SCHEMA + select.formatted("a"), "b.epl", select.formatted("b"));
        Path other = file("other.epl", select.formatted("b"));
        succeed("deploy", two);
        assertThat(weir("replay", "two", other).err()).contains("not durable", "--durable");
        succeed("deploy", two, "--durable");
        send("two", 1);

        assertThat(weir("replay", "two", other).err()).contains("--replace NAME", "a (a.epl), b (b.epl)");
        assertThat(succeed("replay", "two", other, "--replace", "b").err()).endsWith("0 vanish, 2 stay\n");
        Cli wrong = weir("replay", "two", file("wrong.epl", "\nselect m from Tick;"), "--replace", "a.epl");
        assertThat(wrong.status()).isEqualTo(1);
        assertThat(wrong.err()).contains("wrong.epl:2:8: error UNKNOWN_PROPERTY");
        assertThat(weir("replay", "two", two, "--to", "2001-01-01").err()).contains("What is kept runs from 20");
        for (String flag : List.of("--from", "--to", "--warm-up", "--pace", "--zone")) {
            Cli run = weir("replay", "two", two, flag, "soon");
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).contains(flag + " must be", "not 'soon'");
        }
        String path = "POST /api/v1/applications/two/replay?file=a.epl";
        assertThat(http(path + "&pace=-1", asAdmin())).startsWith("HTTP/1.1 400");
        assertThat(http(path, "Authorization: Bearer " + token("read-token"))).startsWith("HTTP/1.1 403");
    }

    @Test
    void aReplayOutlastsARedeploymentAndEndsWithItsReaderOrItsApplication() throws Exception {
        deployAlarms();
        long deployedMs = client.status("alarms").deployedMs();
        // At a hundredth of the pace, each second of history keeps a replay busy for longer than this test waits.
        Await.value(System::currentTimeMillis, nowMs -> nowMs > deployedMs + 1_500);
        List<Subscription> replays = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            replays.add(slowReplay());
        }
        assertThatThrownBy(this::slowReplay).hasMessage("4 replays are running already. Stop one, or wait.");
        replays.forEach(Subscription::close);
        Subscription last =
                Await.value(this::slowReplayIfThereIsRoom, Optional::isPresent).orElseThrow();

        succeed("deploy", file("alarms.epl", TestNetwork.SCHEMA + HIGH.formatted(7)), "--durable");
        assertThat(last.ended()).isNotDone();
        client.undeploy("alarms");
        assertThatThrownBy(() -> last.ended().get(1, MINUTES)).hasRootCauseMessage("'alarms' has been undeployed.");
    }

    private Subscription slowReplay() {
        NewRules rules = NewRules.module("new.epl", HIGH.formatted(0), Optional.empty());
        return client.replay("alarms", rules, ReplayOptions.DEFAULT.withPace(0.01), alert -> {}, report -> {});
    }

    private Optional<Subscription> slowReplayIfThereIsRoom() {
        try {
            return Optional.of(slowReplay());
        } catch (ServerException busy) {
            assertThat(busy.status()).isEqualTo(429);
            return Optional.empty();
        }
    }
}
