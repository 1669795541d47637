package dev.weir.benchmarks;

import dev.weir.bench.load.LoadGenerator;
import dev.weir.client.LocalServer;
import dev.weir.client.WeirClient;
import dev.weir.server.home.Home;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** A server in a process of its own, with a 1 GB heap, a temporary home and a free port for the signal sample. */
final class SignalServer implements AutoCloseable {
    static final String APPLICATION = "signals";
    static final Path SAMPLE = Path.of(System.getProperty("weir.root", ""), "samples", APPLICATION);

    private final LocalServer local = new LocalServer(Files.createTempDirectory("weir-benchmark"));
    private final List<String> flags;
    private WeirClient client;
    private ProcessHandle process;
    private long startNs;

    SignalServer() throws IOException {
        this("1g");
    }

    SignalServer(String heap) throws IOException {
        Files.writeString(local.home().resolve("settings.properties"), "SIGNALS_PORT=0\n");
        flags = List.of("-Xms" + heap, "-Xmx" + heap);
        start();
    }

    /** Sends SIGKILL, and starts another server in the same home. */
    void killAndStart() {
        process.destroyForcibly();
        process.onExit().join();
        start();
    }

    private void start() {
        long beforeNs = System.nanoTime();
        client = local.start(flags);
        startNs = System.nanoTime() - beforeNs;
        process = ProcessHandle.of(client.server().pid()).orElseThrow();
    }

    static LoadGenerator connect(WeirClient client, int connections) throws IOException {
        String listening = client.status(APPLICATION).node("feed").orElseThrow().detail();
        int port = Integer.parseInt(listening.replaceFirst(".*:", ""));
        return LoadGenerator.ofTicks(new InetSocketAddress("127.0.0.1", port), connections);
    }

    WeirClient client() {
        return client;
    }

    Path home() {
        return local.home();
    }

    /** From launching the process to its being ready. */
    long startNs() {
        return startNs;
    }

    Duration cpuTime() {
        return process.info().totalCpuDuration().orElseThrow();
    }

    @Override
    public void close() throws IOException {
        local.stop();
        Home.deleteTree(local.home());
    }
}
