package dev.weir.cli.server;

import dev.weir.client.WeirClient;
import picocli.CommandLine.Command;

/** {@code weir resume}. */
@Command(
        name = "resume",
        description = "Lets a suspended application run on, or tries again to start one that failed.",
        footer = "  weir resume signals")
public final class ResumeCommand extends ApplicationCommand {
    @Override
    int run(WeirClient server) {
        server.resume(application);
        return done("resumed " + application);
    }
}
