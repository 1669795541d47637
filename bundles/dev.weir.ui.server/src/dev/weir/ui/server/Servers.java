package dev.weir.ui.server;

import dev.weir.client.WeirClient;
import dev.weir.ui.server.connection.ServerList;
import java.util.Optional;

/** What other plug-ins may know of the server that deployments go to. */
public final class Servers {
    private Servers() {}

    /** The target server's client, if it answered when last asked. This does not touch the network. */
    public static Optional<WeirClient> current() {
        return ServerList.get().target().state().client();
    }
}
