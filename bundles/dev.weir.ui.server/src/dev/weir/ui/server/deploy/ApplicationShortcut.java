package dev.weir.ui.server.deploy;

import dev.weir.ui.editor.ResourceShortcut;
import dev.weir.ui.editor.widgets.Dialogs;
import dev.weir.ui.server.connection.Server;
import dev.weir.ui.server.connection.ServerList;
import java.util.Optional;
import org.eclipse.core.resources.IResource;
import org.eclipse.debug.core.ILaunchManager;

/** Run As and Debug As, Weir Application. To run is to deploy. */
public final class ApplicationShortcut extends ResourceShortcut {
    @Override
    protected void launch(IResource resource, String mode) {
        if (mode.equals(ILaunchManager.RUN_MODE) || DebugLaunch.isActive()) {
            Server server = mode.equals(ILaunchManager.RUN_MODE)
                    ? ServerList.get().target()
                    : ServerList.get().local();
            DeployHandler.savedProjectOf(Optional.of(resource))
                    .ifPresent(project -> DeployJob.get().request(project, server, true));
        } else if (mayRestartServer()) {
            DeployHandler.savedProjectOf(Optional.of(resource))
                    .ifPresent(project -> DebugLaunch.start(resource.getProject(), project.root()));
        }
    }

    private static boolean mayRestartServer() {
        return ServerList.get().local().state().applications().isEmpty()
                || Dialogs.confirm(
                        "Debug Weir Application",
                        "The local server must restart to be debugged. Its applications come back with empty windows.",
                        "Restart");
    }
}
