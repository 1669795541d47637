package dev.weir.ui.server.connection;

import dev.weir.client.LocalServer;
import dev.weir.client.WeirClient;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Where a server is, and how to get a client for it. */
public sealed interface Address {
    String name();

    /**
     * Reads files, but not the network. Empty for a local server that is not running.
     *
     * @throws IOException if the token cannot be read
     */
    Optional<WeirClient> client() throws IOException;

    /** The server in the home that {@code weir ide} was given. */
    record Local() implements Address {
        public static LocalServer server() {
            String home = System.getProperty("weir.home");
            return new LocalServer(home == null ? LocalServer.defaultHome() : Path.of(home), new InstalledJars());
        }

        @Override
        public String name() {
            return "Local server";
        }

        @Override
        public Optional<WeirClient> client() {
            return server().find();
        }
    }

    /** The token stays in its file, so that the workspace holds no secret. */
    record Remote(String name, URI url, Path tokenFile) implements Address {
        @Override
        public Optional<WeirClient> client() throws IOException {
            try {
                return Optional.of(WeirClient.connect(url, Files.readString(tokenFile)));
            } catch (IOException e) {
                throw new IOException("Cannot read the token in " + tokenFile + ".", e);
            }
        }
    }
}
