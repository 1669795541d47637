package dev.weir.ui.server.deploy;

import dev.weir.ui.editor.WeirProjects;
import dev.weir.ui.server.connection.Server;
import dev.weir.ui.server.connection.ServerList;
import java.util.stream.Stream;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.Command;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.commands.State;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.handlers.RegistryToggleState;
import org.jspecify.annotations.Nullable;

/** The Redeploy on Save switch. It redeploys only what is deployed already, and never starts a server. */
public final class RedeployOnSave extends AbstractHandler {
    private static final String COMMAND = "dev.weir.ui.server.redeployOnSave";

    /** UI thread only. */
    public static void watch() {
        Command command =
                PlatformUI.getWorkbench().getService(ICommandService.class).getCommand(COMMAND);
        State enabled = command.getState(RegistryToggleState.STATE_ID);
        ResourcesPlugin.getWorkspace()
                .addResourceChangeListener(
                        event -> {
                            if (Boolean.TRUE.equals(enabled.getValue())) {
                                redeploy(event.getDelta());
                            }
                        },
                        IResourceChangeEvent.POST_CHANGE);
    }

    @Override
    public @Nullable Object execute(ExecutionEvent event) throws ExecutionException {
        HandlerUtil.toggleCommandState(event.getCommand());
        return null;
    }

    private static void redeploy(IResourceDelta workspace) {
        Server target = ServerList.get().target();
        Stream.of(workspace.getAffectedChildren(IResourceDelta.CHANGED))
                .flatMap(WeirProjects::changedSources)
                .map(file -> file.exists() ? file : file.getParent())
                .flatMap(changed -> WeirProjects.projectOf(changed).stream())
                .distinct()
                .filter(project -> target.state().application(project.name()).isPresent())
                .forEach(project -> DeployJob.get().request(project, target, false));
    }
}
