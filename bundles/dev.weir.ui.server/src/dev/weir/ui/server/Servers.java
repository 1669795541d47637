package dev.weir.ui.server;

import dev.weir.client.WeirClient;
import dev.weir.project.Project;
import dev.weir.ui.editor.WeirProjects;
import dev.weir.ui.server.connection.Application;
import dev.weir.ui.server.connection.ServerList;
import dev.weir.ui.server.deploy.DeployJob;
import dev.weir.ui.server.events.EventsView;
import java.util.Optional;
import org.eclipse.core.resources.IResource;

/** What other plug-ins may know of the server that deployments go to. Nothing here touches the network. */
public final class Servers {
    private Servers() {}

    /** The target server's client, if it answered when last asked. */
    public static Optional<WeirClient> current() {
        return ServerList.get().target().state().client();
    }

    /** The name under which a resource's project is deployed. */
    public static Optional<String> applicationName(IResource resource) {
        return WeirProjects.projectOf(resource).map(Project::name);
    }

    /** The application that this workbench deployed last. */
    public static Optional<String> lastDeployed() {
        return DeployJob.get().lastDeployed();
    }

    /** The listener runs on the UI thread, after each deployment and whenever a server's status has changed. */
    public static void addListener(Runnable listener) {
        ServerList.get().addListener(listener);
    }

    public static void removeListener(Runnable listener) {
        ServerList.get().removeListener(listener);
    }

    /** Follows a node or statement of the target server in the Events view. UI thread only. */
    public static void showEvents(String application, String nodeOrStatement) {
        EventsView.show(new Application(ServerList.get().target(), application), nodeOrStatement);
    }
}
