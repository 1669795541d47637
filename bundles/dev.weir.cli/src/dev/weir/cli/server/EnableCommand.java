package dev.weir.cli.server;

import dev.weir.client.WeirClient;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code weir enable}. */
@Command(name = "enable", description = "Switches a statement on again.", footer = "  weir enable signals uptrend_WSC")
public final class EnableCommand extends ApplicationCommand {
    @Parameters(index = "1", paramLabel = "STATEMENT", description = "Its name, or PROCESSOR.NAME.")
    private String statement = "";

    @Override
    int run(WeirClient server) {
        server.setEnabled(application, statement, true);
        return done(statement + " is on");
    }
}
