package dev.weir.cli.flink;

import dev.weir.cli.CommandException;
import dev.weir.cli.Terminal;
import dev.weir.cluster.FlinkKit;
import dev.weir.cluster.FlinkRest;
import dev.weir.cluster.JobOptions;
import dev.weir.cluster.LocalFlink;
import dev.weir.cluster.Submission;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code weir run} and {@code weir deploy} for a job on Flink, and what the two then do. */
public final class FlinkFlags {
    private static final int DEFAULT_KEY_GROUPS = 128;

    @Option(
            names = "--parallelism",
            order = 201,
            paramLabel = "N",
            description = "With --flink, the tasks for each stage. Default: the cores, or the cluster's own.")
    private @Nullable Integer parallelism;

    @Option(
            names = "--flink-option",
            order = 202,
            paramLabel = "KEY=VALUE",
            description = "One of Flink's own options, such as execution.checkpointing.interval=1s.")
    private Map<String, String> options = new LinkedHashMap<>();

    @Option(
            names = "--data",
            order = 203,
            paramLabel = "FOLDER",
            description = "With --flink, where a project's relative paths start.")
    private @Nullable String dataFolder;

    @Option(
            names = "--set",
            order = 204,
            paramLabel = "NAME=VALUE",
            description = "With --flink, a value for $${NAME} in a project's settings.")
    private Map<String, String> variables = new LinkedHashMap<>();

    /** For a command that has been given no {@code --flink}. */
    public void refuseAny() {
        if (parallelism != null || dataFolder != null || !options.isEmpty() || !variables.isEmpty()) {
            throw CommandException.usage("--parallelism, --flink-option, --data and --set need --flink.");
        }
    }

    private Map<String, String> configuration(@Nullable Integer defaultParallelism) {
        Map<String, String> configuration = new LinkedHashMap<>();
        Integer tasks = parallelism == null ? defaultParallelism : parallelism;
        if (tasks != null) {
            if (tasks < 1 || tasks > DEFAULT_KEY_GROUPS && !options.containsKey("pipeline.max-parallelism")) {
                throw CommandException.usage("--parallelism must be from 1 to " + DEFAULT_KEY_GROUPS
                        + ". For more, add --flink-option pipeline.max-parallelism=N.");
            }
            configuration.put("parallelism.default", tasks.toString());
        }
        configuration.putAll(options);
        return configuration;
    }

    /** @param target what follows {@code --flink} */
    public LocalFlink local(String target, boolean debug) throws IOException {
        if (!target.equals("local")) {
            throw CommandException.usage("--flink must be 'local' here. For a cluster, use 'weir deploy --flink URL'.");
        }
        int cores = Math.min(DEFAULT_KEY_GROUPS, Runtime.getRuntime().availableProcessors());
        return new LocalFlink(FlinkKit.installed(), configuration(cores), debug);
    }

    /** Returns when the project's inputs have ended. */
    public void run(Path project, LocalFlink flink, Terminal terminal) throws IOException {
        FlinkProject checked = FlinkProject.at(project, terminal);
        String data = Objects.requireNonNullElse(dataFolder, "");
        JobOptions arguments = new JobOptions(
                data.contains("://") ? data : Path.of(data).toAbsolutePath().toString(), variables);
        terminal.err().println("running " + checked.job().name() + " on a local Flink until its inputs end");
        flink.run(checked.job(), checked.project(), arguments, terminal.out()::println, terminal.err()::println);
    }

    /** Returns what to tell the user. */
    public String deploy(Path project, URI url, @Nullable String savepoint, boolean dryRun, Terminal terminal)
            throws IOException, InterruptedException {
        if (!String.valueOf(url.getScheme()).matches("https?") || url.getHost() == null) {
            throw CommandException.usage("--flink needs a JobManager's REST address, such as http://host:8081."
                    + " To try a project here, use 'weir run PROJECT --flink local'.");
        }
        Map<String, String> configuration = configuration(null);
        FlinkProject checked = FlinkProject.at(project, terminal);
        String name = checked.job().name();
        Path jar = Files.createTempFile("weir-job", ".jar");
        try (FlinkRest flink = new FlinkRest(url)) {
            checked.pack(jar);
            return new Submission(
                            flink,
                            new JobOptions(dataFolder, variables),
                            configuration,
                            savepoint,
                            terminal.err()::println)
                    .submit(name, jar, dryRun)
                    .map(job -> "submitted " + name + " as job " + job)
                    .orElse("would submit " + name + ": the cluster can build its job");
        } finally {
            Files.delete(jar);
        }
    }
}
