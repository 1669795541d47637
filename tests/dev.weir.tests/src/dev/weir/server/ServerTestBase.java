package dev.weir.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.api.admin.Deployment;
import dev.weir.api.admin.TailedEvent;
import dev.weir.client.LocalServer;
import dev.weir.client.Subscription;
import dev.weir.client.WeirClient;
import dev.weir.network.TestNetwork;
import dev.weir.project.TestFiles;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a server of its own, in this process, with a client and the means to write projects. */
public abstract class ServerTestBase {
    /** A running total, and the ticks so far in a named window. */
    protected static final String TOTALS = TestNetwork.SCHEMA + """
            @Name('total') select sum(n) as total from Tick having sum(n) > 0;
            @Name('window') create window Seen#keepall as Tick;
            @Name('fill') insert into Seen select * from Tick;
            """;

    @TempDir
    protected Path folder;

    protected Path home;
    protected WeirServer server;
    protected WeirClient client;
    protected final Map<String, String> environment = new HashMap<>();

    protected ServerTestBase() {}

    @BeforeEach
    protected final void startServer() throws StartException {
        home = folder.resolve("home");
        server = WeirServer.start(options());
        client = new LocalServer(home).find().orElseThrow();
    }

    protected final ServerOptions options() {
        return new ServerOptions(home, 0, null, environment, false);
    }

    @AfterEach
    protected final void stopServer() throws IOException {
        server.close();
        assertThat(Files.readString(home.resolve("server.log"))).doesNotContain("ERROR   server");
    }

    protected final void restart() throws StartException {
        server.close();
        startServer();
    }

    /** Writes files, given as names and texts in turn, into a project's folder. */
    protected final Path project(String name, String... files) throws IOException {
        Path project = folder.resolve(name);
        for (int i = 0; i < files.length; i += 2) {
            TestFiles.write(project, files[i], files[i + 1]);
        }
        return project;
    }

    protected final Deployment deployRules(String name, String rules) throws IOException {
        return client.deploy(project(name, "rules.epl", rules));
    }

    protected final void send(String application, long n) {
        client.send(application, "Tick", Map.of("n", n));
    }

    /** Sends a tick, and returns the first row that it causes. */
    protected final Map<String, Object> answerTo(String application, long n) throws InterruptedException {
        return rowAfter(application, null, "Tick", Map.of("n", n));
    }

    /** Sends an event, and returns the first row that then leaves the node or statement. */
    protected final Map<String, Object> rowAfter(String application, String target, String type, Map<String, ?> event)
            throws InterruptedException {
        BlockingQueue<TailedEvent> events = new LinkedBlockingQueue<>();
        Subscription tail = client.tail(application, target, events::add);
        try (tail) {
            client.send(application, type, event);
            return requireNonNull(events.poll(1, TimeUnit.MINUTES), "no row came")
                    .row();
        }
    }

    protected final String token(String file) throws IOException {
        return Files.readString(home.resolve(file));
    }

    /** Opens a connection and writes a request's head by hand, since an HTTP client would correct it. */
    protected final Socket open(String request, String... headers) throws IOException {
        List<String> lines = new ArrayList<>(List.of(request + " HTTP/1.1", "Connection: close"));
        lines.addAll(List.of(headers));
        if (lines.stream().noneMatch(line -> line.startsWith("Host:"))) {
            lines.add("Host: " + server.url().getAuthority());
        }
        Socket socket = new Socket(server.url().getHost(), server.url().getPort());
        socket.getOutputStream().write((String.join("\r\n", lines) + "\r\n\r\n").getBytes(UTF_8));
        return socket;
    }

    /** The whole answer, with its head. */
    protected final String http(String request, String... headers) throws IOException {
        try (Socket socket = open(request, headers)) {
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    protected final String asAdmin() throws IOException {
        return "Authorization: Bearer " + token("token");
    }
}
