package dev.weir.server;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a server runs.
 *
 * @param port of the admin API on loopback; 0 picks a free one
 * @param tls a second, encrypted listener, which may be on any address
 * @param environment where {@code ${NAME}} in a setting is looked up first
 * @param findsCauses whether Flight Recorder runs, to say what held slow events
 */
public record ServerOptions(
        Path home, int port, @Nullable Tls tls, Map<String, String> environment, boolean findsCauses) {

    /** A free port on loopback, with this process's environment. */
    public static ServerOptions in(Path home) {
        return new ServerOptions(home, 0, null, System.getenv(), !Boolean.getBoolean("weir.noFlightRecorder"));
    }

    public ServerOptions withPort(int newPort) {
        return new ServerOptions(home, newPort, tls, environment, findsCauses);
    }

    public ServerOptions withTls(Tls newTls) {
        return new ServerOptions(home, port, newTls, environment, findsCauses);
    }

    /** A listener's address, and the PKCS #12 file with its key and certificate. */
    public record Tls(String address, int port, Path keyStore, String password) {
        @Override
        public String toString() {
            return address + ":" + port;
        }
    }
}
