package dev.weir.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** The server that lives in a home folder on this machine: finds it, starts it and stops it. */
public final class LocalServer {
    private static final Duration PATIENCE = Duration.ofSeconds(120);
    private static final long POLL_NS = TimeUnit.MILLISECONDS.toNanos(20);
    private static final int OUTPUT_QUOTED = 2_000;

    private final Path home;
    private final ServerJars jars;

    public LocalServer(Path home) {
        this(home, ServerJars.OF_LAUNCHER);
    }

    public LocalServer(Path home, ServerJars jars) {
        this.jars = jars;
        this.home = home.toAbsolutePath();
    }

    /** {@code $WEIR_HOME}, or else {@code ~/.weir}. */
    public static Path defaultHome() {
        String configured = System.getenv("WEIR_HOME");
        return configured == null || configured.isBlank()
                ? Path.of(System.getProperty("user.home"), ".weir")
                : Path.of(configured);
    }

    /** The flags under which a debugger can attach on this machine, for {@link #start}. */
    public static List<String> debugFlags(int port) {
        return List.of(
                "-agentlib:jdwp=transport=dt_socket,server=y,suspend=n,address=127.0.0.1:" + port,
                // A POJO that stands at a breakpoint is not stuck.
                "-Dweir.debugging=true");
    }

    public Path home() {
        return home;
    }

    /** A client, if the server's process is alive. This reads two small files and does not touch the network. */
    public Optional<WeirClient> find() {
        return announcement().filter(found -> found.process().isPresent()).flatMap(found -> {
            try {
                return Optional.of(WeirClient.connect(found.url(), Files.readString(home.resolve("token"))));
            } catch (IOException e) {
                throw new ServerException("Cannot read the server's token, " + home.resolve("token") + ".", e);
            }
        });
    }

    /** The running server, or else a new one. */
    public WeirClient findOrStart() {
        return find().orElseGet(() -> start(List.of()));
    }

    /**
     * Starts the server in a process of its own, on a free port, and waits until it is ready. The process outlives
     * this one. What it prints goes to {@code server.out} in the home.
     */
    public WeirClient start(List<String> jvmFlags) {
        Path output = home.resolve("server.out");
        try {
            Files.createDirectories(home);
            Process process = new ProcessBuilder(ServerCommandLine.of(jars.folder(home), home, jvmFlags))
                    .redirectErrorStream(true)
                    .redirectOutput(output.toFile())
                    .start();
            process.getOutputStream().close();
            long deadlineNs = System.nanoTime() + PATIENCE.toNanos();
            while (process.isAlive()
                    && System.nanoTime() < deadlineNs
                    && !Thread.currentThread().isInterrupted()) {
                if (announcement().filter(found -> found.pid() == process.pid()).isPresent()) {
                    return find().orElseThrow();
                }
                LockSupport.parkNanos(POLL_NS);
            }
            process.destroyForcibly();
            String printed = new String(Files.readAllBytes(output), UTF_8).strip();
            throw new ServerException(
                    "The server did not start. " + printed.substring(0, Math.min(printed.length(), OUTPUT_QUOTED)),
                    null);
        } catch (IOException e) {
            throw new ServerException("Cannot start a server in " + home + ": " + e.getMessage(), e);
        }
    }

    /** Stops the server, if it runs, and waits for its process to end. */
    public void stop() {
        Optional<ProcessHandle> process = announcement().flatMap(Announcement::process);
        find().ifPresent(WeirClient::stopServer);
        long deadlineNs = System.nanoTime() + PATIENCE.toNanos();
        while (process.filter(ProcessHandle::isAlive).isPresent()) {
            if (System.nanoTime() > deadlineNs || Thread.currentThread().isInterrupted()) {
                throw new ServerException("The server is still stopping. See " + home.resolve("server.log"), null);
            }
            LockSupport.parkNanos(POLL_NS);
        }
    }

    private Optional<Announcement> announcement() {
        Path file = home.resolve("server.json");
        try {
            JsonNode json = Json.MAPPER.readTree(Files.readAllBytes(file));
            return Optional.of(new Announcement(
                    URI.create(json.path("url").asText()),
                    json.path("pid").asLong(),
                    Files.getLastModifiedTime(file).toInstant()));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (IOException | IllegalArgumentException e) {
            throw new ServerException("Cannot read " + file + ". If no server runs there, delete it.", e);
        }
    }

    private record Announcement(URI url, long pid, Instant written) {
        private static final Duration CLOCK_SLACK = Duration.ofMinutes(1);

        /** After a crash the file stays, and its number may have gone to a process that started later. */
        Optional<ProcessHandle> process() {
            return ProcessHandle.of(pid)
                    .filter(ProcessHandle::isAlive)
                    .filter(process -> process.info()
                            .startInstant()
                            .map(started -> started.isBefore(written.plus(CLOCK_SLACK)))
                            .orElse(true));
        }
    }
}
