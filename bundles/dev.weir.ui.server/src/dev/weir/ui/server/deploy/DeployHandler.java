package dev.weir.ui.server.deploy;

import dev.weir.project.Project;
import dev.weir.ui.editor.UiThread;
import dev.weir.ui.editor.WeirProjects;
import dev.weir.ui.server.connection.ServerList;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IResource;
import org.eclipse.ui.ide.IDE;
import org.jspecify.annotations.Nullable;

/** The Deploy button and its key. */
public final class DeployHandler extends AbstractHandler {
    @Override
    public @Nullable Object execute(ExecutionEvent event) {
        deploy(WeirProjects.activeResource(UiThread.page()));
        return null;
    }

    static void deploy(Optional<IResource> resource) {
        savedProjectOf(resource)
                .ifPresent(project ->
                        DeployJob.get().request(project, ServerList.get().target(), true));
    }

    /** Saves the editors of a resource's project, and returns the project. */
    static Optional<Project> savedProjectOf(Optional<IResource> resource) {
        Optional<Project> project = resource.flatMap(WeirProjects::projectOf);
        if (project.isEmpty()) {
            DeployStatus.show(Report.failure("Nothing to deploy. Select a Weir project, or open one of its files."));
        }
        return project.filter(found ->
                IDE.saveAllEditors(new IResource[] {resource.orElseThrow().getProject()}, false));
    }
}
