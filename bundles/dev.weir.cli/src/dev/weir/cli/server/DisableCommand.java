package dev.weir.cli.server;

import dev.weir.client.WeirClient;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code weir disable}. */
@Command(
        name = "disable",
        description = "Switches a statement off. It stays off through redeployments and restarts.",
        footer = "  weir disable signals uptrend_WSC")
public final class DisableCommand extends ApplicationCommand {
    @Parameters(index = "1", paramLabel = "STATEMENT", description = "Its name, or PROCESSOR.NAME.")
    private String statement = "";

    @Override
    int run(WeirClient server) {
        server.setEnabled(application, statement, false);
        return done(statement + " is off");
    }
}
