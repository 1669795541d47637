package dev.weir.ui.server.deploy;

import dev.weir.client.LocalServer;
import dev.weir.client.ServerException;
import dev.weir.project.Project;
import dev.weir.ui.server.connection.Address;
import dev.weir.ui.server.connection.ServerList;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.debug.core.DebugEvent;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.IDebugEventSetListener;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationType;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.core.model.IDebugTarget;
import org.eclipse.debug.core.model.ILaunchConfigurationDelegate;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.jdt.launching.IJavaLaunchConfigurationConstants;
import org.eclipse.jdt.launching.JavaRuntime;
import org.eclipse.jdt.launching.SocketUtil;
import org.eclipse.ui.statushandlers.StatusManager;

/**
 * Starts the local server under the Java debugger and deploys a project to it. The server ends with the debugging
 * session, since its debug port asks for no token.
 */
public final class DebugLaunch implements ILaunchConfigurationDelegate {
    private static final String TYPE = "dev.weir.ui.server.debug";
    private static final String FOLDER = "dev.weir.ui.server.folder";
    private static final int ATTACH_TIMEOUT_MS = 30_000;

    static void start(IProject project, Path folder) {
        try {
            ILaunchConfigurationType type = launches().getLaunchConfigurationType(TYPE);
            // A type without a page in the launch dialog has no perspective, and a breakpoint would be hit unseen.
            DebugUITools.setLaunchPerspective(type, ILaunchManager.DEBUG_MODE, IDebugUIConstants.ID_DEBUG_PERSPECTIVE);
            ILaunchConfigurationWorkingCopy configuration = type.newInstance(null, project.getName());
            configuration.setAttribute(IJavaLaunchConfigurationConstants.ATTR_PROJECT_NAME, project.getName());
            configuration.setAttribute(IJavaLaunchConfigurationConstants.ATTR_ALLOW_TERMINATE, true);
            configuration.setAttribute(FOLDER, folder.toString());
            DebugUITools.launch(configuration, ILaunchManager.DEBUG_MODE);
        } catch (CoreException e) {
            StatusManager.getManager().handle(e.getStatus(), StatusManager.SHOW);
        }
    }

    static boolean isActive() {
        return Stream.of(launches().getLaunches())
                .anyMatch(launch -> launch.getAttribute(FOLDER) != null && !launch.isTerminated());
    }

    @Override
    public void launch(ILaunchConfiguration configuration, String mode, ILaunch launch, IProgressMonitor monitor)
            throws CoreException {
        LocalServer server = Address.Local.server();
        int port = SocketUtil.findFreePort();
        DeployStatus.show(Report.progress("Starting the local server under the debugger…"));
        try {
            server.stop();
            server.start(LocalServer.debugFlags(port));
        } catch (ServerException e) {
            DeployStatus.show(Report.failure(String.valueOf(e.getMessage())));
            throw new CoreException(Status.error(e.getMessage(), e));
        }
        try {
            Map<String, String> address = Map.of(
                    "hostname",
                    "127.0.0.1",
                    "port",
                    String.valueOf(port),
                    "timeout",
                    String.valueOf(ATTACH_TIMEOUT_MS));
            JavaRuntime.getDefaultVMConnector().connect(address, monitor, launch);
        } catch (CoreException e) {
            server.stop();
            throw e;
        }
        String folder = configuration.getAttribute(FOLDER, "");
        launch.setAttribute(FOLDER, folder);
        DebugPlugin.getDefault().addDebugEventListener(new StopAtEnd(launch.getDebugTarget()));
        DeployJob.get().request(Project.at(Path.of(folder)), ServerList.get().local(), true);
    }

    private static ILaunchManager launches() {
        return DebugPlugin.getDefault().getLaunchManager();
    }

    private record StopAtEnd(IDebugTarget target) implements IDebugEventSetListener {
        @Override
        public void handleDebugEvents(DebugEvent[] events) {
            for (DebugEvent event : events) {
                if (event.getKind() == DebugEvent.TERMINATE && event.getSource() == target) {
                    DebugPlugin.getDefault().removeDebugEventListener(this);
                    if (target.isDisconnected() && !target.isTerminated()) {
                        ServerList.get().local().change("Stopping the local server", Address.Local.server()::stop);
                    }
                }
            }
        }
    }
}
