package dev.weir.bench;

import dev.weir.client.LocalServer;
import dev.weir.client.WeirClient;
import dev.weir.server.home.Home;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A temporary folder, and a server in a process of its own that is started when it is first needed. Neither outlives
 * this JVM, unless that is killed.
 */
final class ServerProcess implements AutoCloseable {
    private static final long PATIENCE_S = 10;

    private final Path folder = Files.createTempDirectory("weir-bench");
    private final Thread onExit = new Thread(this::discardOnExit, "weir-bench-clean-up");
    private final List<String> jvmOptions;
    private @Nullable Started started;

    private record Started(WeirClient client, ProcessHandle process) {}

    ServerProcess(List<String> jvmOptions) throws IOException {
        this.jvmOptions = jvmOptions;
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    Path folder() {
        return folder;
    }

    synchronized boolean isStarted() {
        return started != null;
    }

    WeirClient client() {
        return start().client;
    }

    String readToken() throws IOException {
        return Files.readString(home().resolve("read-token")).strip();
    }

    private Path home() {
        return folder.resolve("home");
    }

    /** Zero where the system does not say. */
    Duration cpuTime() {
        return start().process.info().totalCpuDuration().orElse(Duration.ZERO);
    }

    private synchronized Started start() {
        if (started == null) {
            WeirClient client = new LocalServer(home()).start(jvmOptions);
            started =
                    new Started(client, ProcessHandle.of(client.server().pid()).orElseThrow());
        }
        return started;
    }

    @Override
    public void close() throws IOException {
        discard();
        try {
            Runtime.getRuntime().removeShutdownHook(onExit);
        } catch (IllegalStateException exiting) {
            return;
        }
    }

    /** It gets a moment to write any profile that was asked for. An overloaded one could take long to drain. */
    private synchronized void discard() throws IOException {
        if (started != null) {
            started.process.destroy();
            started.process
                    .onExit()
                    .completeOnTimeout(started.process, PATIENCE_S, TimeUnit.SECONDS)
                    .thenAccept(ProcessHandle::destroyForcibly)
                    .join();
            started.process.onExit().join();
        }
        Home.deleteTree(folder);
    }

    private void discardOnExit() {
        try {
            discard();
        } catch (IOException e) {
            System.err.println("weir: " + folder + " was left behind: " + e.getMessage());
        }
    }
}
