package dev.weir.cli.server;

import dev.weir.client.WeirClient;
import java.time.Instant;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code weir rollback}. */
@Command(
        name = "rollback",
        description = "Returns an application to an earlier version, keeping state as a deployment does.",
        footer = {"  weir rollback signals", "  weir rollback signals --to 3"})
public final class RollbackCommand extends ApplicationCommand {
    @Option(names = "--to", paramLabel = "VERSION", description = "Default: the one before the current.")
    private @Nullable Integer version;

    @Option(names = "--list", description = "Only list the versions that the server keeps.")
    private boolean list;

    @Override
    int run(WeirClient server) {
        if (list) {
            TextTable table = new TextTable("version", "deployed", "");
            server.versions(application)
                    .forEach(stored -> table.add(
                            stored.version(),
                            Instant.ofEpochSecond(stored.deployedMs() / 1_000),
                            stored.current() ? "current" : ""));
            return done(table.toString());
        }
        OptionalInt wanted = version == null ? OptionalInt.empty() : OptionalInt.of(version);
        return done(DeploymentText.of("rolled back", server.rollback(application, wanted)));
    }
}
