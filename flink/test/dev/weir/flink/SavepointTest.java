package dev.weir.flink;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.adapters.kafka.KafkaBroker;
import dev.weir.cluster.JobOptions;
import dev.weir.embed.scenario.SendsAndSteps.Result;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Every release must open {@code resources/savepoint-1}, which was taken at parallelism 2 with events still waiting.
 * {@code -Dweir.flink.keep=FOLDER} keeps such a savepoint, for the fixture of a new format.
 */
class SavepointTest {
    private static final Path FIXTURE = Path.of(System.getProperty("weir.root"), "flink/resources/savepoint-1");
    private static final String TOPIC = "saved-ticks";
    private static final int BEFORE = 600;
    private static final int ALL = 1_800;
    private static final String[] STATEMENTS = {"busiest", "quiet", "all"};

    private static KafkaBroker broker;
    private static Path fresh;

    @TempDir
    private Path folder;

    private final String listener = UUID.randomUUID().toString();

    /** The fixture's topic is filled in the course of taking a savepoint just like it. */
    @BeforeAll
    static void takeASavepoint(@TempDir Path folder) throws Exception {
        broker = KafkaBroker.shared();
        broker.createTopic(TOPIC, Trading.PARTITIONS, Map.of());
        Trading.send(broker, TOPIC, 0, BEFORE);
        SavepointTest first = new SavepointTest();
        first.folder = folder;
        try (MiniFlink job = first.start(Trading.RULES, 2, null)) {
            first.awaitRows(job, Trading.expected(Trading.RULES, BEFORE, STATEMENTS));
            fresh = job.stopWithSavepoint(Path.of(System.getProperty("weir.flink.keep", folder.toString())));
        }
        Trading.send(broker, TOPIC, BEFORE, ALL);
    }

    @Test
    void theFixtureGoesOnAtAnotherParallelism() throws Exception {
        try (MiniFlink job = start(Trading.RULES, 3, FIXTURE)) {
            awaitRows(job, rowsAfterTheSavepoint(Trading.RULES));
        }
    }

    @Test
    void aSavepointGoesOnWithFewerTasks() throws Exception {
        try (MiniFlink job = start(Trading.RULES, 1, fresh)) {
            awaitRows(job, rowsAfterTheSavepoint(Trading.RULES));
        }
    }

    @Test
    void editedRulesKeepTheStateOfUnchangedStatementsAndTheWaitingEvents() throws Exception {
        String edited = Trading.RULES.replace("as since", "as start")
                + "@name('new') select symbol, count(*) as n from Tick(size < 0) group by symbol;";

        try (MiniFlink job = start(edited, 2, FIXTURE)) {
            awaitRows(job, rowsAfterTheSavepoint(edited));
        }
    }

    @Test
    void aLaterFormatIsRefused() throws Exception {
        String bytes = Files.readString(FIXTURE.resolve("_metadata"), StandardCharsets.ISO_8859_1);
        Path later = Files.createDirectory(folder.resolve("later"));
        Files.writeString(
                later.resolve("_metadata"), bytes.replace("WFKG\0\0\0\1", "WFKG\0\0\0\2"), StandardCharsets.ISO_8859_1);

        try (MiniFlink job = start(Trading.RULES, 2, later)) {
            assertThatThrownBy(job::awaitEnd)
                    .hasStackTraceContaining("the savepoint has format 2, and this Weir reads format 1");
        }
    }

    private static List<Result> rowsAfterTheSavepoint(String rules) {
        List<Result> all = Trading.expected(rules, ALL, STATEMENTS);
        return all.subList(Trading.expected(rules, BEFORE, STATEMENTS).size(), all.size());
    }

    private MiniFlink start(String rules, int parallelism, Path savepoint) throws Exception {
        String network = """
                adapter ticks: kafka(servers = "%s", topic = "%s", group = "%s") emits Tick
                processor rules: "rules.epl"(%s)
                pojo out: dev.weir.flink.Projects.Listener(name = "%3$s")
                ticks -> rules -> out
                """.formatted(broker.servers(), TOPIC, listener, Trading.CLOCK);
        Map<String, String> options = new HashMap<>(
                Map.of("pipeline.max-parallelism", "12", "execution.checkpointing.data-inline-threshold", "1m"));
        if (savepoint != null) {
            options.put("execution.state-recovery.path", savepoint.toUri().toString());
        }
        return MiniFlink.start(
                Projects.job(folder.resolve("project"), network, rules), JobOptions.NONE, parallelism, options);
    }

    private void awaitRows(MiniFlink job, List<Result> expected) throws Exception {
        job.await(() -> Projects.heardBy(listener).size(), heard -> heard >= expected.size());
        assertThat(Projects.heardBy(listener).stream().sorted().toList())
                .isEqualTo(Trading.json(expected).stream().sorted().toList());
    }
}
