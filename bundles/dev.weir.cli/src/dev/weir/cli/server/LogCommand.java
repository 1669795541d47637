package dev.weir.cli.server;

import dev.weir.cli.Printable;
import dev.weir.client.WeirClient;
import picocli.CommandLine.Command;

/** {@code weir log}. */
@Command(
        name = "log",
        description = "Prints the server's latest log lines, and follows the log.",
        footer = "  weir log")
public final class LogCommand extends ClientCommand {
    @Override
    int run(WeirClient server) throws InterruptedException {
        return follow(server.followLog(entry -> out().println(Printable.lines(entry))), () -> false);
    }
}
