package dev.weir.cli.server;

import dev.weir.client.WeirClient;
import picocli.CommandLine.Command;

/** {@code weir undeploy}. */
@Command(
        name = "undeploy",
        description = "Stops an application and removes it, with its state and its versions.",
        footer = "  weir undeploy signals")
public final class UndeployCommand extends ApplicationCommand {
    @Override
    int run(WeirClient server) {
        server.undeploy(application);
        return done("undeployed " + application);
    }
}
