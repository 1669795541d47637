package dev.weir.ui.server;

import dev.weir.ui.editor.UiThread;
import dev.weir.ui.server.connection.ServerList;
import dev.weir.ui.server.console.LogFollower;
import dev.weir.ui.server.deploy.RedeployOnSave;
import org.eclipse.ui.IStartup;

/** Starts watching the servers, their log and the workspace. */
public final class Startup implements IStartup {
    @Override
    public void earlyStartup() {
        UiThread.later(() -> {
            var log = new LogFollower();
            ServerList.get().addListener(log::followTarget);
            log.followTarget();
            RedeployOnSave.watch();
        });
    }
}
