package dev.weir.cli.server;

import dev.weir.cli.ExitStatus;
import dev.weir.client.WeirClient;
import dev.weir.formats.write.JsonText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code weir query}. */
@Command(
        name = "query",
        description = "Runs an on-demand query on named windows and tables, and prints one JSON object a row.",
        footer = "  weir query shop 'select * from OpenOrders where amount > 100'")
public final class QueryCommand extends ApplicationCommand {
    @Parameters(index = "1", paramLabel = "QUERY", description = "A select, insert, update or delete.")
    private String query = "";

    @Override
    int run(WeirClient server) {
        server.query(application, query).forEach(row -> out().print(JsonText.of(row) + "\n"));
        return ExitStatus.OK;
    }
}
