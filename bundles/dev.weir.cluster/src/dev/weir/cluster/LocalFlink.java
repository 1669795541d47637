package dev.weir.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.project.Project;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Flink's mini-cluster, in a JVM and a temporary folder of its own. That JVM ends when this one does. */
public final class LocalFlink implements Closeable {
    /** The file in the folder in which the JVM says why its job failed. */
    public static final String FAILURE = "failure";

    private static final List<String> JVM_OPTIONS = List.of(
            "--enable-native-access=ALL-UNNAMED",
            "-Dsun.misc.unsafe.memory.access=allow",
            "-XX:+UseParallelGC",
            "-XX:MaxRAMPercentage=50",
            "-Dorg.slf4j.simpleLogger.showThreadName=false",
            "-Dorg.slf4j.simpleLogger.showLogName=false",
            "-Dorg.slf4j.simpleLogger.log.dev.weir=warn");

    private final FlinkKit kit;
    private final Map<String, String> configuration;
    private final boolean debug;
    private final Path folder;
    private final Thread atExit = new Thread(this::cleanUp);
    private volatile @Nullable Process process;

    /**
     * @param configuration Flink's options
     * @param debug whether to show Flink's own log
     */
    public LocalFlink(FlinkKit kit, Map<String, String> configuration, boolean debug) throws IOException {
        this.kit = kit;
        this.configuration = configuration;
        this.debug = debug;
        folder = Files.createTempDirectory("weir-flink");
        Runtime.getRuntime().addShutdownHook(atExit);
    }

    /** A place for a file that goes when this is closed. */
    public Path file(String name) {
        return folder.resolve(name);
    }

    /**
     * Returns when the job has ended.
     *
     * @param out takes each line that POJOs print
     * @param err takes each line of the log
     */
    public void run(Job job, @Nullable Project project, JobOptions options, Consumer<String> out, Consumer<String> err)
            throws IOException {
        JobJar.write(job, project, List.of(), file("job.jar"));
        Process started = new ProcessBuilder(command(job, project, options)).start();
        process = started;
        CompletableFuture<Void> log = CompletableFuture.runAsync(
                () -> copy(started.errorReader(UTF_8), err), Thread.ofPlatform().daemon()::start);
        copy(started.inputReader(UTF_8), out);
        log.join();
        if (started.onExit().join().exitValue() != 0) {
            throw new JobException(
                    Files.exists(file(FAILURE))
                            ? Files.readString(file(FAILURE))
                            : "Flink's JVM ended with status " + started.exitValue() + ". Add --debug for its log.");
        }
    }

    private List<String> command(Job job, @Nullable Project project, JobOptions options) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(JVM_OPTIONS);
        String ownOptions = configuration.getOrDefault("env.java.opts.all", "").strip();
        if (!ownOptions.isEmpty()) {
            command.addAll(List.of(ownOptions.split("\\s+")));
        }
        command.add("-Dstdout.encoding=UTF-8");
        command.add("-Dstderr.encoding=UTF-8");
        command.add("-Djava.io.tmpdir=" + folder);
        command.add("-Dorg.slf4j.simpleLogger.defaultLogLevel=" + (debug ? "info" : "off"));
        configuration.forEach((key, value) -> command.add("-Dflink." + key + "=" + value));
        command.add("-cp");
        command.add(Stream.of(kit.clusterLibraries(), List.of(file("job.jar")), kit.jobLibraries(job, project))
                .flatMap(List::stream)
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator)));
        command.add("dev.weir.flink.LocalMain");
        command.addAll(options.arguments());
        return command;
    }

    private static void copy(BufferedReader from, Consumer<String> to) {
        from.lines().forEach(to);
    }

    @Override
    public void close() {
        Runtime.getRuntime().removeShutdownHook(atExit);
        cleanUp();
    }

    private void cleanUp() {
        if (process instanceof Process running) {
            running.destroyForcibly().onExit().join();
        }
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        } catch (IOException e) {
            System.err.println("weir: cannot remove " + folder + ": " + e.getMessage());
        }
    }
}
