package dev.weir.ui.tests.driver;

import dev.weir.client.LocalServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;

/** The local server of the workbench under test. It has a temporary home, is shared by all tests, and ends with them. */
public final class TestServer {
    private TestServer() {}

    public static LocalServer local() {
        return new LocalServer(Path.of(System.getProperty("weir.home")));
    }

    public static void undeployAll() {
        local().find()
                .ifPresent(client -> client.applications().forEach(application -> client.undeploy(application.name())));
    }

    /** A port that was free a moment ago. */
    public static int freePort() throws IOException {
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    /** Closed by JUnit after the last test. */
    static AutoCloseable inTemporaryHome() {
        try {
            Path home = Files.createTempDirectory(Files.createDirectories(Path.of("target")), "home");
            System.setProperty("weir.home", home.toAbsolutePath().toString());
            return () -> local().stop();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
