package dev.weir.ui.tests.driver;

import dev.weir.client.LocalServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;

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

    /** It lies above the headless tests' ports, and below those that the system hands out to other connections. */
    public static int freePort() throws IOException {
        int port = ThreadLocalRandom.current().nextInt(30_000, 32_000);
        try (var probe = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            return probe.getLocalPort();
        } catch (BindException taken) {
            return freePort();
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
