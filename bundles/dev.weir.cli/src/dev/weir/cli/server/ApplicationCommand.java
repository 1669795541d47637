package dev.weir.cli.server;

import picocli.CommandLine.Parameters;

/** A command whose first argument is an application. */
abstract class ApplicationCommand extends ClientCommand {
    @Parameters(index = "0", paramLabel = "APP", description = "The application, as 'weir status' names it.")
    String application = "";
}
