package dev.weir.cli.server;

import dev.weir.api.admin.StreamStatus;
import dev.weir.client.Json;
import dev.weir.client.WeirClient;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code weir streams}. */
@Command(
        name = "streams",
        description = "Lists the named streams and the addresses of their feeds.",
        footer = {"  weir streams", "  weir streams --delete alerts"})
public final class StreamsCommand extends ClientCommand {
    @Option(names = "--delete", paramLabel = "NAME", description = "Delete this stream and all its events.")
    private @Nullable String doomed;

    @Option(names = "--json", description = "Print the list as the admin API gives it.")
    private boolean json;

    @Override
    int run(WeirClient server) {
        if (doomed != null) {
            server.deleteStream(doomed);
            return done("deleted " + doomed);
        }
        List<StreamStatus> streams = server.streams();
        if (json) {
            return done(Json.write(streams));
        }
        if (streams.isEmpty()) {
            return done("There are no streams. Record a channel as one: channel alerts(stream = alerts)");
        }
        TextTable table = new TextTable("stream", "events kept", "version", "size", "feed");
        for (StreamStatus stream : streams) {
            table.add(
                    stream.name(),
                    stream.version() - stream.first(),
                    stream.version(),
                    StatusCommand.size(stream.sizeBytes()),
                    stream.failure() != null ? stream.failure() : server.url() + "/api/v1/streams/" + stream.name());
        }
        return done(table.toString());
    }
}
