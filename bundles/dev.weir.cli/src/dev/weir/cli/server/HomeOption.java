package dev.weir.cli.server;

import dev.weir.client.LocalServer;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --home} option. */
final class HomeOption {
    @Option(
            names = "--home",
            paramLabel = "DIR",
            order = 900,
            description = "The server's folder. Default: $$WEIR_HOME, else ~/.weir.")
    private @Nullable Path home;

    Path path() {
        return home == null ? LocalServer.defaultHome() : home;
    }
}
