package dev.weir.cli.server;

import dev.weir.client.WeirClient;
import picocli.CommandLine.Command;

/** {@code weir suspend}. */
@Command(
        name = "suspend",
        description = "Holds an application's input back. Its state and its connections stay.",
        footer = "  weir suspend signals")
public final class SuspendCommand extends ApplicationCommand {
    @Override
    int run(WeirClient server) {
        server.suspend(application);
        return done("suspended " + application);
    }
}
