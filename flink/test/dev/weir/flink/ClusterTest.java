package dev.weir.flink;

import static dev.weir.cli.Cli.weir;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.weir.adapters.kafka.KafkaBroker;
import dev.weir.adapters.support.PeerProcess;
import dev.weir.cli.Cli;
import dev.weir.embed.scenario.SendsAndSteps.Result;
import dev.weir.formats.write.JsonText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/** The command line and its job jars, against a cluster of separate processes. Their logs stay after a failure. */
class ClusterTest {
    private static final int CHUNK = 3_000;

    private static KafkaBroker broker;
    private static Cluster cluster;
    private static PeerProcess doomed;

    @TempDir
    private Path folder;

    @BeforeAll
    static void start(@TempDir(cleanup = CleanupMode.ON_SUCCESS) Path home) throws Exception {
        broker = KafkaBroker.shared();
        cluster = new Cluster(home);
        cluster.addTaskManager(1);
        doomed = cluster.addTaskManager(1);
    }

    @AfterAll
    static void stop() {
        if (cluster != null) {
            cluster.close();
        }
    }

    @Test
    void theCommittedOutputIsASingleEnginesThroughAKillAndARescaling() throws Exception {
        String ticks = broker.newTopic("ticks", Trading.PARTITIONS);
        String venues = broker.newTopic("venues", 4);
        String others = broker.newTopic("others", 1);
        Path project = trading(ticks, venues, others);
        String first = submitted(deploy(project, 2));
        Trading.send(broker, ticks, 0, CHUNK);
        broker.read(venues, busiest(CHUNK).size());

        // The kill comes while rows are in open transactions, or still on their way.
        Trading.send(broker, ticks, CHUNK, 2 * CHUNK);
        doomed.kill();
        Trading.send(broker, ticks, 2 * CHUNK, 3 * CHUNK);
        cluster.addTaskManager(2);
        broker.read(venues, busiest(3 * CHUNK).size());
        assertThat(checkpoints(first).at("/counts/restored").asInt()).isPositive();

        Trading.send(broker, ticks, 3 * CHUNK, 4 * CHUNK);
        Cli refused = deploy(project, 3, "--set", "TICKS=nowhere");
        assertThat(refused.err()).contains("ticks: there is no topic 'nowhere'");
        assertThat(job(first).path("state").asText()).isEqualTo("RUNNING");
        String second = submitted(deploy(project, 3));
        Trading.send(broker, ticks, 4 * CHUNK, 5 * CHUNK);

        List<Result> busiest = busiest(5 * CHUNK);
        List<Result> rest = Trading.expected(Trading.RULES, 5 * CHUNK, "quiet", "all");
        assertThat(broker.read(venues, busiest.size()).stream()
                        .collect(groupingBy(ConsumerRecord::key, mapping(ConsumerRecord::value, toList()))))
                .isEqualTo(busiest.stream()
                        .map(Result::row)
                        .collect(groupingBy(row -> row.getString("venue"), mapping(JsonText::of, toList()))));
        assertThat(broker.read(others, rest.size()).stream()
                        .map(ConsumerRecord::value)
                        .sorted()
                        .toList())
                .isEqualTo(Trading.json(rest).stream().sorted().toList());
        assertThat(job(first).path("state").asText()).isEqualTo("FINISHED");
        assertThat(checkpoints(second).at("/latest/restored/is_savepoint").asBoolean())
                .isTrue();
        assertThat(job(second).path("vertices"))
                .filteredOn(vertex -> vertex.path("name").asText().startsWith("rules: Tick by symbol"))
                .extracting(vertex -> vertex.path("parallelism").asInt())
                .containsExactly(3);
        cluster.rest().post("/jobs/" + second + "/stop", Map.of());
    }

    @Test
    void flinkRunRunsAPackagedProjectWithItsOwnJava() throws Exception {
        Path project = CommandLineTest.greetings(folder);
        Path jar = folder.resolve("job.jar");
        assertThat(weir("package", project, "--flink", "-o", jar).out()).contains("job.jar");

        String output = cluster.flink("run", jar.toString(), "--data", folder.toString());

        assertThat(output).contains("Program execution finished");
        assertThat(Projects.linesIn(folder.resolve("out.csv"))).isEqualTo(CommandLineTest.GREETINGS);
    }

    @Test
    void aDryRunHasTheClusterBuildTheJob() throws Exception {
        Path project = CommandLineTest.greetings(folder);

        Cli relative = weir("deploy", project, "--flink", cluster.url(), "--dry-run");
        Cli fine = weir("deploy", project, "--flink", cluster.url(), "--dry-run", "--data", folder);

        assertThat(relative.status()).isEqualTo(1);
        assertThat(relative.err()).startsWith("weir: in: the path 'in.csv' is relative.");
        assertThat(fine.out()).startsWith("would submit greetings");
        assertThat(cluster.rest().get("/jars").path("files")).isEmpty();
    }

    private Path trading(String ticks, String venues, String others) throws Exception {
        String network = """
                properties "site.properties"
                adapter ticks: kafka(servers = "${SERVERS}", topic = "${TICKS}") emits Tick
                processor rules: "rules.epl"(%s)
                adapter venues: kafka(servers = "${SERVERS}", topic = "%s", key = venue)
                adapter others: kafka(servers = "${SERVERS}", topic = "%s")
                ticks -> rules
                rules[busiest] -> venues
                rules[quiet, all] -> others
                """.formatted(Trading.CLOCK, venues, others);
        return Projects.write(
                folder.resolve("trading"),
                Map.of(
                        "trading.epn",
                        network,
                        "rules.epl",
                        Trading.RULES,
                        "site.properties",
                        "SERVERS=" + broker.servers() + "\nTICKS=" + ticks));
    }

    private static List<Result> busiest(int ticks) {
        return Trading.expected(Trading.RULES, ticks, "busiest");
    }

    private static Cli deploy(Path project, int parallelism, String... more) {
        List<Object> arguments =
                new ArrayList<>(List.of("deploy", project, "--flink", cluster.url(), "--parallelism", parallelism));
        arguments.addAll(List.of("--flink-option", "execution.checkpointing.interval=500ms"));
        arguments.addAll(List.of(more));
        return weir(arguments.toArray());
    }

    private static String submitted(Cli deployment) {
        assertThat(deployment.out()).as(deployment.err()).startsWith("submitted trading as job ");
        return deployment.out().strip().replaceFirst(".* ", "");
    }

    private static JsonNode job(String id) {
        return cluster.rest().get("/jobs/" + id);
    }

    private static JsonNode checkpoints(String id) {
        return cluster.rest().get("/jobs/" + id + "/checkpoints");
    }
}
