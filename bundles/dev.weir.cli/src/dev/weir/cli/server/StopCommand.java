package dev.weir.cli.server;

import dev.weir.cli.CommandException;
import dev.weir.cli.ExitStatus;
import dev.weir.cli.WeirCommand;
import dev.weir.client.LocalServer;
import dev.weir.client.ServerException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code weir stop}. */
@Command(
        name = "stop",
        description =
                "Stops the server, once its queues have drained. Its applications come back when it starts again.",
        footer = "  weir stop")
public final class StopCommand extends WeirCommand {
    @Mixin
    private final HomeOption home = new HomeOption();

    @Override
    public Integer call() {
        LocalServer server = new LocalServer(home.path());
        try {
            boolean running = server.find().isPresent();
            server.stop();
            out().println(running ? "stopped" : "no server is running in " + server.home());
            return ExitStatus.OK;
        } catch (ServerException e) {
            throw CommandException.fault(e);
        }
    }
}
