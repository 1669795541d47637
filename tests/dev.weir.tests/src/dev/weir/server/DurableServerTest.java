package dev.weir.server;

import static dev.weir.project.TestFiles.copy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.api.admin.DeployOptions;
import dev.weir.cli.Cli;
import dev.weir.server.home.Home;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Durable applications as the server's users meet them. */
class DurableServerTest extends ServerTestBase {
    private Path stored(String application) {
        return home.resolve("applications").resolve(application);
    }

    private List<Object> seen(String application) {
        return client.query(application, "select n from Seen").stream()
                .map(row -> row.get("n"))
                .toList();
    }

    private void deployDurably() throws IOException {
        client.deploy(project("app", "rules.epl", TOTALS), DeployOptions.DURABLE);
    }

    private void restartWithoutSnapshots() throws Exception {
        server.close();
        Home.deleteTree(stored("app").resolve("snapshots"));
        startServer();
    }

    @Test
    void staysDurableThroughDeploymentsUntilItIsUndeployed() throws Exception {
        deployDurably();
        send("app", 1);
        deployRules("app", TOTALS);
        send("app", 2);
        client.rollback("app", OptionalInt.empty());
        restart();
        assertThat(client.status("app").version()).isEqualTo(1);
        assertThat(answerTo("app", 3)).containsEntry("total", 6);
        assertThat(http("GET /metrics", asAdmin())).contains("weir_journal_writable{application=\"app\"} 1.0");

        client.undeploy("app");
        assertThat(stored("app")).doesNotExist();
        deployRules("app", TOTALS);
        assertThat(client.status("app").journal()).isNull();
    }

    @Test
    void warnsOfTheQueuesThatItIgnoresExceptWhereACycleNeedsOne() throws Exception {
        Path project =
                project("app", "rules.epl", "create schema Tick(n long); select * from Tick(n < 0);", "app.epn", """
                processor rules: "rules.epl"
                channel again(capacity = 8)
                export channel out(capacity = 8)
                rules -> again -> rules -> out
                """);

        assertThat(client.deploy(project, DeployOptions.DRY_RUN).warnings()).isEmpty();
        assertThat(client.deploy(project, new DeployOptions(true, true, null)).warnings())
                .singleElement()
                .asString()
                .startsWith("app.epn:3:20: warning QUEUE_IGNORED: A durable application ignores the capacity of out");
    }

    @Test
    void journalsWhatAQueryChanges() throws Exception {
        deployDurably();
        send("app", 1);
        send("app", 2);
        assertThat(client.query("app", "delete from Seen where n = 1")).hasSize(1);
        client.query("app", "insert into Seen select 'k' as key, 7L as n");
        restartWithoutSnapshots();
        assertThat(seen("app")).containsExactly(2, 7);
        long askedMs = System.currentTimeMillis();
        assertThat((Long) client.query("app", "select current_timestamp as now from Seen")
                        .getFirst()
                        .get("now"))
                .isGreaterThanOrEqualTo(askedMs);
    }

    @Test
    void keepsEveryVersionThatItsJournalNames() throws Exception {
        deployDurably();
        for (int n = 2; n <= 12; n++) {
            send("app", n);
            deployRules("app", TOTALS);
        }
        restartWithoutSnapshots();
        assertThat(seen("app")).hasSize(11);
    }

    @Test
    void aFailedFirstDeploymentLeavesNoJournal() throws IOException {
        Path project = project("app", "rules.epl", TOTALS, "app.epn", """
                adapter feed: file(path = "none.csv") emits Tick
                processor rules: "rules.epl"
                feed -> rules
                """);
        assertThatThrownBy(() -> client.deploy(project, DeployOptions.DURABLE))
                .hasMessageContaining("Cannot start feed");
        assertThat(stored("app")).doesNotExist();
    }

    @Test
    void aDamagedJournalIsNamedAndComesBackOnceRestored() throws Exception {
        deployDurably();
        send("app", 1);
        server.close();
        Path segment = stored("app").resolve("journal/0000000000000000000.journal");
        byte[] sound = Files.readAllBytes(segment);
        Files.write(segment, Arrays.copyOf(sound, 100));
        startServer();
        assertThat(client.status("app").reason()).contains(segment.getFileName() + " is damaged at offset 32");
        assertThatThrownBy(() -> deployRules("app", TOTALS)).hasMessageContaining("is damaged at offset 32");

        Files.write(segment, sound);
        client.resume("app");
        assertThat(seen("app")).containsExactly(1);
    }

    /** In the order that docs/durability.md gives. */
    @Test
    void aBackupTakenWhileItRunsRestores() throws Exception {
        String often = "network App(durable = true, snapshotEvery = 1 day)\nprocessor rules: \"rules.epl\"\n";
        client.deploy(project("app", "rules.epl", TOTALS, "app.epn", often));
        send("app", 1);
        restart();
        Path backup = folder.resolve("backup");
        long n = 1;
        for (String glob :
                List.of("snapshots/*.snapshot", "journal/commit", "journal/*.journal", "*.{jar,properties}")) {
            send("app", ++n);
            copy(stored("app"), glob, backup);
        }
        server.close();
        Home.deleteTree(stored("app"));
        copy(backup, "**", stored("app"));
        startServer();
        assertThat(seen("app")).startsWith(1, 2, 3);
    }

    @Test
    void theCommandLineDeploysDurablyAndFillsFromHistory() throws IOException {
        String rules = project("app", "app.epl", TOTALS).resolve("app.epl").toString();
        assertThat(weir("deploy", rules, "--backfill", "1h").err()).contains("has no history to fill from");
        assertThat(weir("deploy", rules, "--backfill", "soon").err()).contains("must be a duration such as");
        weir("deploy", rules, "--durable");
        send("app", 5);
        project(
                "app",
                "app.epl",
                TOTALS + "@Name('large') create window Large#keepall as Tick;\n"
                        + "@Name('sort') insert into Large select * from Tick(n > 1);");
        assertThat(weir("deploy", rules, "--backfill", "1h").out()).containsPattern("filled: +large");
        assertThat(client.query("app", "select n from Large")).containsExactly(Map.of("n", 5));
        assertThat(weir("status").out()).contains("durable: journal ");
    }

    private Cli weir(String... arguments) {
        return Cli.weir(Stream.concat(Stream.of(arguments), Stream.of("--home", home.toString()))
                .toArray());
    }
}
