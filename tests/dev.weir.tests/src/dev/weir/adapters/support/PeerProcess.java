package dev.weir.adapters.support;

import dev.weir.Await;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A real server in a process of its own, which a test can stop and start again. */
public final class PeerProcess {
    private final List<String> command;
    private final Path log;
    private final String readyText;
    private Process process;

    /** @param readyText what the server prints once it serves */
    public PeerProcess(List<String> command, Path log, String readyText) {
        this.command = command;
        this.log = log;
        this.readyText = readyText;
    }

    /** Returns once the server is ready, and at once if it runs already. */
    public void start() throws IOException {
        if (process != null && process.isAlive()) {
            return;
        }
        process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        Await.value(this::log, text -> text.contains(readyText) || !process.isAlive());
        if (!process.isAlive()) {
            throw new IOException(command.getFirst() + " did not start:\n" + log());
        }
    }

    /** What the server has printed since its last start. */
    public String log() {
        try {
            return Files.readString(log);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** With SIGTERM. */
    public void stop() {
        if (process != null) {
            process.toHandle().destroy();
            process.onExit().join();
        }
    }

    /** With SIGKILL. */
    public void kill() {
        if (process != null) {
            process.destroyForcibly().onExit().join();
        }
    }
}
