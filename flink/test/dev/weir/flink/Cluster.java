package dev.weir.flink;

import dev.weir.Jvm;
import dev.weir.Ports;
import dev.weir.adapters.support.PeerProcess;
import dev.weir.cluster.FlinkKit;
import dev.weir.cluster.FlinkRest;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A JobManager and TaskManagers in processes of their own, on loopback. Nothing of Weir's is on their class path. */
final class Cluster implements AutoCloseable {
    private static final String CONFIGURATION = """
            jobmanager.rpc.address: 127.0.0.1
            jobmanager.rpc.port: %2$d
            jobmanager.bind-host: 127.0.0.1
            rest.address: 127.0.0.1
            rest.bind-address: 127.0.0.1
            rest.port: %3$d
            taskmanager.host: 127.0.0.1
            taskmanager.bind-host: 127.0.0.1
            io.tmp.dirs: %1$s
            web.tmpdir: %1$s
            execution.checkpointing.dir: file://%1$s/checkpoints
            execution.checkpointing.savepoint-dir: file://%1$s/savepoints
            heartbeat.interval: 500ms
            web.refresh-interval: 10ms
            restart-strategy.type: fixed-delay
            restart-strategy.fixed-delay.attempts: 20
            restart-strategy.fixed-delay.delay: 500ms
            taskmanager.cpu.cores: 1
            taskmanager.memory.task.heap.size: 256m
            taskmanager.memory.task.off-heap.size: 0m
            taskmanager.memory.framework.heap.size: 128m
            taskmanager.memory.framework.off-heap.size: 128m
            taskmanager.memory.network.min: 32m
            taskmanager.memory.network.max: 32m
            taskmanager.memory.managed.size: 8m
            taskmanager.memory.jvm-metaspace.size: 256m
            taskmanager.memory.jvm-overhead.min: 64m
            taskmanager.memory.jvm-overhead.max: 64m
            """;

    private final Path folder;
    private final URI url;
    private final FlinkRest rest;
    private final List<PeerProcess> processes = new ArrayList<>();

    Cluster(Path folder) throws IOException {
        this.folder = folder;
        url = URI.create("http://127.0.0.1:" + Ports.free());
        rest = new FlinkRest(url);
        Files.writeString(folder.resolve("config.yaml"), CONFIGURATION.formatted(folder, Ports.free(), url.getPort()));
        start(
                "Starting the resource manager",
                "org.apache.flink.runtime.entrypoint.StandaloneSessionClusterEntrypoint",
                "--configDir",
                folder.toString());
    }

    URI url() {
        return url;
    }

    FlinkRest rest() {
        return rest;
    }

    PeerProcess addTaskManager(int slots) throws IOException {
        return start(
                "Successful registration at resource manager",
                "org.apache.flink.runtime.taskexecutor.TaskManagerRunner",
                "--configDir",
                folder.toString(),
                "-Dtaskmanager.numberOfTaskSlots=" + slots);
    }

    /** Runs the class behind the {@code flink} command, and returns what it printed. */
    String flink(String... arguments) throws IOException, InterruptedException {
        ProcessBuilder client =
                new ProcessBuilder(command("warn", "org.apache.flink.client.cli.CliFrontend", arguments));
        client.environment().put("FLINK_CONF_DIR", folder.toString());
        Process process = client.redirectErrorStream(true).start();
        String output = process.inputReader().lines().collect(Collectors.joining("\n"));
        if (process.waitFor() != 0) {
            throw new AssertionError(output);
        }
        return output;
    }

    private PeerProcess start(String readyText, String main, String... arguments) throws IOException {
        PeerProcess process =
                new PeerProcess(command("info", main, arguments), folder.resolve(processes.size() + ".log"), readyText);
        processes.add(process);
        process.start();
        return process;
    }

    private List<String> command(String logLevel, String main, String... arguments) throws IOException {
        Stream<String> web = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(jar -> jar.contains("flink-runtime-web"));
        String classPath = Stream.concat(
                        FlinkKit.installed().clusterLibraries().stream().map(Path::toString), web)
                .collect(Collectors.joining(File.pathSeparator));
        List<String> command = new ArrayList<>(Jvm.command(
                "-Xmx512m",
                // As in the configuration that Flink comes with.
                "--add-opens=java.base/java.util=ALL-UNNAMED",
                "-Djava.io.tmpdir=" + folder,
                "-Dorg.slf4j.simpleLogger.showDateTime=true",
                "-Dorg.slf4j.simpleLogger.defaultLogLevel=" + logLevel,
                "-cp",
                classPath,
                main));
        command.addAll(List.of(arguments));
        return command;
    }

    @Override
    public void close() {
        processes.forEach(PeerProcess::kill);
        rest.close();
    }
}
