package dev.weir.bench;

import dev.weir.client.ServerException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Runs benchmarks one after another. Each has a new server, so that none inherits another's compiled code or garbage;
 * only checks share one. For one thread.
 */
public final class Bench implements AutoCloseable {
    private final Setup setup;
    private final Consumer<String> progress;
    private final List<Result> results = new ArrayList<>();
    private final List<String> verified = new ArrayList<>();
    private final List<String> skipped = new ArrayList<>();
    private @Nullable ServerProcess server;
    private String running = "bench";

    /** @param progress hears what is being done */
    public Bench(Setup setup, Consumer<String> progress) {
        this.setup = setup;
        this.progress = progress;
    }

    /**
     * Runs a benchmark just long enough to check its output.
     *
     * @throws BenchException if it fails, or verifies nothing
     */
    public static List<Result> check(Benchmark benchmark, Map<String, String> services)
            throws IOException, InterruptedException {
        try (Bench bench = new Bench(Setup.forCheck(Setup.Wiring.DIRECT, services), doing -> {})) {
            Outcome outcome = bench.run(benchmark);
            if (outcome.failure() != null || outcome.verified().isEmpty()) {
                throw new BenchException(
                        Objects.requireNonNullElse(outcome.failure(), "Nothing was verified. " + outcome.skipped()));
            }
            return outcome.results();
        }
    }

    public Outcome run(Benchmark benchmark) throws IOException, InterruptedException {
        List.of(results, verified, skipped).forEach(List::clear);
        running = benchmark.name();
        String failure = null;
        try {
            benchmark.run(this);
        } catch (ServerException e) {
            failure = e.getMessage()
                    + e.problems().stream().map(problem -> "\n" + problem).collect(Collectors.joining());
        } catch (BenchException | IOException e) {
            failure = Objects.requireNonNullElse(e.getMessage(), e.toString());
        }
        if (length() != Length.CHECK || failure != null) {
            close();
        }
        return new Outcome(
                running,
                benchmark.description(),
                List.copyOf(results),
                List.copyOf(verified),
                List.copyOf(skipped),
                failure);
    }

    public Length length() {
        return setup.length();
    }

    public Setup.Wiring wiring() {
        return setup.wiring();
    }

    /** The address that the user gave for a broker or a database. */
    public Optional<String> service(String name) {
        return Optional.ofNullable(setup.services().get(name));
    }

    /** Deploys a project that consists of these files, by their paths. */
    public Deployed deploy(Map<String, String> files) throws IOException {
        Path project = newProject();
        for (Map.Entry<String, String> file : files.entrySet()) {
            Path path = project.resolve(file.getKey());
            Files.createDirectories(path.resolve("..").normalize());
            Files.writeString(path, file.getValue());
        }
        return deploy(project);
    }

    /** An empty folder, which is deleted with the server. */
    public Path newProject() throws IOException {
        return Files.createDirectory(
                Files.createTempDirectory(server().folder(), "project").resolve(running));
    }

    public Deployed deploy(Path project) throws IOException {
        say(server().isStarted() ? "deploying" : "starting a server");
        return new Deployed(server(), project);
    }

    private ServerProcess server() throws IOException {
        if (server == null) {
            server = new ServerProcess(setup.serverOptions());
        }
        return server;
    }

    /** Says what is being done. */
    public void say(String doing) {
        progress.accept(running + ": " + doing);
    }

    public void report(Result result) {
        results.add(result);
    }

    public void skip(String reason) {
        skipped.add(reason);
    }

    /** Ends the benchmark as failed unless the two are equal. */
    public void verify(String what, Object expected, Object actual) {
        if (!expected.equals(actual)) {
            throw new BenchException(
                    "The output is wrong: " + what + " should be " + expected + ", and is " + actual + ".");
        }
        verified.add(what + ": " + actual);
    }

    @Override
    public void close() throws IOException {
        ServerProcess started = server;
        server = null;
        if (started != null) {
            started.close();
        }
    }
}
