package dev.weir.ui.server.console;

import dev.weir.api.admin.LogEntry;
import dev.weir.ui.editor.widgets.Values;
import dev.weir.ui.server.connection.Feed;
import dev.weir.ui.server.connection.ServerList;
import java.net.URI;

/** Copies the target server's log to the Console, whenever that server runs. */
public final class LogFollower {
    private final ServerConsole console = ServerConsole.get();
    private final Feed<URI> feed = new Feed<>("Following the server's log", problem -> {});

    /** Does nothing while the target's log is already being followed. */
    public void followTarget() {
        ServerList.get()
                .target()
                .state()
                .client()
                .ifPresentOrElse(client -> feed.follow(client.url(), () -> client.followLog(this::print)), feed::stop);
    }

    private void print(LogEntry entry) {
        console.println(
                "%s  %-7s %s: %s"
                        .formatted(Values.timeOfDay(entry.timeMs()), entry.level(), entry.source(), entry.message()),
                entry.level().equals("ERROR"));
    }
}
