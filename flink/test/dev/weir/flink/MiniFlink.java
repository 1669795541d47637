package dev.weir.flink;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.Await;
import dev.weir.cluster.Job;
import dev.weir.cluster.JobOptions;
import dev.weir.cluster.RulesJob;
import dev.weir.cluster.Spool;
import dev.weir.embed.Rules;
import dev.weir.embed.scenario.SendsAndSteps.Result;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.flink.api.common.JobID;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.core.execution.SavepointFormatType;
import org.apache.flink.runtime.jobgraph.JobGraph;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.runtime.minicluster.MiniClusterConfiguration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The mini-cluster that the tests of one JVM share, and a job on it. */
record MiniFlink(JobID id) implements AutoCloseable {
    private static final long PATIENCE_SECONDS = 120;
    private static MiniCluster cluster;

    /** What a module has put out. Failures come under the name "failure". */
    record Outcome(JobID job, List<Result> results) {}

    static synchronized MiniCluster cluster() throws Exception {
        if (cluster == null) {
            Configuration configuration = LocalMain.configuration(
                    Files.createTempDirectory(Path.of("target"), "flink").toAbsolutePath());
            configuration.removeKey("execution.checkpointing.interval");
            configuration.setString("metrics.reporter.tests.factory.class", TaskCounters.class.getName());
            cluster = new MiniCluster(new MiniClusterConfiguration.Builder()
                    .setConfiguration(configuration)
                    .setNumSlotsPerTaskManager(12)
                    .build());
            cluster.start();
        }
        return cluster;
    }

    static StreamExecutionEnvironment environment(int parallelism, Map<String, String> options) {
        Configuration configuration = Configuration.fromMap(options);
        configuration.setString("parallelism.default", String.valueOf(parallelism));
        configuration.setString("restart-strategy.type", "none");
        return new StreamExecutionEnvironment(configuration);
    }

    static MiniFlink start(Job job, JobOptions arguments, int parallelism, Map<String, String> options)
            throws Exception {
        StreamExecutionEnvironment flink = environment(parallelism, options);
        Main.build(job, arguments, flink, MiniFlink.class.getClassLoader());
        return start(flink);
    }

    static MiniFlink start(StreamExecutionEnvironment flink) throws Exception {
        JobGraph graph = flink.getStreamGraph().getJobGraph();
        return new MiniFlink(cluster().submitJob(graph).get().getJobID());
    }

    /** Runs a module at parallelism 3, as {@code weir run --flink local} does. */
    static Outcome run(Rules rules, boolean timed, List<String> printed, List<Spool.Item> input, Path folder)
            throws Exception {
        Path events = Files.createTempFile(folder, "events", "");
        Path rows = Files.createTempFile(folder, "rows", "");
        try (Spool.Writer spool = new Spool.Writer(events, rules.eventTypes(), rules.classLoader())) {
            for (Spool.Item item : input) {
                spool.write(item);
            }
        }
        RulesJob job = new RulesJob(
                rules.plan(), ZoneOffset.UTC, timed, printed, List.of(), events.toString(), rows.toString());
        MiniFlink running = start(job, JobOptions.NONE, 3, Map.of());
        running.awaitEnd();
        List<Result> results = new ArrayList<>();
        try (Spool.Reader spool =
                new Spool.Reader(Files.newInputStream(rows), job.outputTypes(), rules.classLoader())) {
            for (Spool.Item item = spool.read(); item != null; item = spool.read()) {
                if (item.kind() <= printed.size()) {
                    String statement = item.kind() < printed.size() ? printed.get(item.kind()) : "failure";
                    results.add(new Result(
                            statement, item.removal(), item.timeMs(), item.row().retain()));
                }
            }
        }
        return new Outcome(running.id, results);
    }

    /** Throws the job's failure, if it has one. */
    void awaitEnd() throws Exception {
        cluster.requestJobResult(id)
                .get(PATIENCE_SECONDS, TimeUnit.SECONDS)
                .toJobExecutionResult(getClass().getClassLoader());
    }

    /** Gives up at once if the job fails or ends. */
    <T> T await(Supplier<T> reading, Predicate<T> wanted) throws Exception {
        Future<?> end = cluster.requestJobResult(id);
        T value = Await.value(reading, wanted.or(any -> end.isDone()));
        if (end.isDone()) {
            awaitEnd();
            value = reading.get();
            assertThat(value).as("after the job has ended").matches(wanted);
        }
        return value;
    }

    Path stopWithSavepoint(Path folder) throws Exception {
        String location = cluster.stopWithSavepoint(id, folder.toString(), false, SavepointFormatType.CANONICAL)
                .get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        return Path.of(URI.create(location));
    }

    @Override
    public void close() {
        cluster.cancelJob(id).handle((done, endedAlready) -> done).join();
        cluster.requestJobResult(id).join();
    }
}
