package dev.weir.cluster;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Submits a job to a session cluster. One of the same name that runs there is stopped with a savepoint, from which the
 * new one starts, but only once the cluster has shown that it can build the new one.
 *
 * @param configuration Flink's options for the job
 * @param savepoint where to start, if no such job runs
 * @param progress hears of each step
 */
public record Submission(
        FlinkRest flink,
        JobOptions options,
        Map<String, String> configuration,
        @Nullable String savepoint,
        Consumer<String> progress) {
    private static final String FLINK_RELEASE = "2.2";
    private static final Set<String> ENDED = Set.of("FINISHED", "FAILED", "CANCELED");
    private static final long POLL_MS = 100;

    /** Returns the new job's id; nothing after a dry run, which only has the cluster build it. */
    public Optional<String> submit(String name, Path jar, boolean dryRun) throws IOException, InterruptedException {
        checkCluster();
        Optional<String> running = findRunning(name);
        if (running.isPresent() && savepoint != null) {
            throw new JobException(name + " is running, as job " + running.get()
                    + ". Cancel it first, or leave out --savepoint to go on from its present state.");
        }
        String stored = "/jars/" + flink.upload(jar);
        try {
            Map<String, Object> request =
                    new HashMap<>(Map.of("programArgsList", options.arguments(), "flinkConfiguration", configuration));
            flink.post(stored + "/plan", request);
            if (dryRun) {
                return Optional.empty();
            }
            String start = running.isPresent() ? stop(running.get()) : savepoint;
            if (start != null) {
                request.put("savepointPath", start);
            }
            return Optional.of(run(stored, request, running.isPresent() ? start : null));
        } finally {
            remove(stored);
        }
    }

    /** A failure here must not hide what became of the job. */
    private void remove(String storedJar) {
        try {
            flink.delete(storedJar);
        } catch (JobException e) {
            progress.accept("the job's jar is left on the JobManager: " + e.getMessage());
        }
    }

    private void checkCluster() {
        JsonNode cluster = flink.get("/config");
        String version = cluster.path("flink-version").asText();
        if (version.matches("\\d+\\..*") && !version.startsWith(FLINK_RELEASE + ".")) {
            throw new JobException(
                    "the cluster runs Flink " + version + ", and Weir's jobs need " + FLINK_RELEASE + ".");
        }
        if (!cluster.path("features").path("web-submit").asBoolean(true)) {
            throw new JobException("the cluster takes no jars over REST. Set web.submit.enable there, or use"
                    + " 'weir package --flink' and 'flink run'.");
        }
    }

    private Optional<String> findRunning(String name) {
        for (JsonNode job : flink.get("/jobs/overview").path("jobs")) {
            if (job.path("name").asText().equals(name)
                    && !ENDED.contains(job.path("state").asText())) {
                return Optional.of(job.path("jid").asText());
            }
        }
        return Optional.empty();
    }

    /** Returns where the savepoint is. */
    private String stop(String job) throws InterruptedException {
        progress.accept("stopping job " + job + " with a savepoint");
        Map<String, Object> request = new HashMap<>(Map.of("drain", false));
        if (configuration.get("execution.checkpointing.savepoint-dir") instanceof String folder) {
            request.put("targetDirectory", folder);
        }
        String trigger =
                flink.post("/jobs/" + job + "/stop", request).path("request-id").asText();
        JsonNode operation =
                flink.get("/jobs/" + job + "/savepoints/" + trigger).path("operation");
        while (operation.isMissingNode() || operation.isNull()) {
            TimeUnit.MILLISECONDS.sleep(POLL_MS);
            operation = flink.get("/jobs/" + job + "/savepoints/" + trigger).path("operation");
        }
        if (!operation.hasNonNull("location")) {
            throw new JobException("job " + job
                    + " could not be stopped with a savepoint, and was not replaced. If it keeps failing, cancel it and deploy with --savepoint and its last checkpoint.\n"
                    + FlinkRest.reasonIn(
                            operation.path("failure-cause").path("stack-trace").asText()));
        }
        String location = operation.path("location").asText();
        progress.accept("its state is in " + location);
        return location;
    }

    private String run(String jar, Map<String, Object> request, @Nullable String stoppedAt) {
        try {
            return flink.post(jar + "/run", request).path("jobid").asText();
        } catch (JobException e) {
            throw stoppedAt == null
                    ? e
                    : new JobException(
                            e.getMessage() + "\nThe old job has stopped. To go on from its state, deploy with"
                                    + " --savepoint " + stoppedAt,
                            e);
        }
    }
}
