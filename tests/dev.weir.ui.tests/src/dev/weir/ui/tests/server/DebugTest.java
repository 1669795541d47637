package dev.weir.ui.tests.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.client.WeirClient;
import dev.weir.ui.tests.driver.Menus;
import dev.weir.ui.tests.driver.Screen;
import dev.weir.ui.tests.driver.Screenshots;
import dev.weir.ui.tests.driver.TestProject;
import dev.weir.ui.tests.driver.TestServer;
import dev.weir.ui.tests.driver.Wait;
import dev.weir.ui.tests.driver.WorkbenchTest;
import dev.weir.ui.tests.pages.Deployments;
import dev.weir.ui.tests.pages.EditorPage;
import dev.weir.ui.tests.pages.Projects;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.model.IDebugTarget;
import org.eclipse.debug.core.model.IThread;
import org.eclipse.jdt.debug.core.IJavaLineBreakpoint;
import org.eclipse.jdt.debug.core.JDIDebugModel;
import org.junit.jupiter.api.Test;

@WorkbenchTest
class DebugTest {
    private static final int LINE = 8;

    @Test
    void aBreakpointInAPojoIsHitAndTheServerEndsWithTheSession() throws Exception {
        TestProject project = Projects.ovens();
        IFile pojo = project.file("src/ovens/Alarm.java");
        IJavaLineBreakpoint breakpoint =
                JDIDebugModel.createLineBreakpoint(pojo, "ovens.Alarm", LINE, -1, -1, 0, true, null);
        Wait.until("an empty Servers view", () -> !Screen.describe().contains("running, version"));
        EditorPage.open(project, "ovens.epl");

        Menus.chooseContext("Debug As", "Weir Application");
        WeirClient server = Deployments.waitUntilRunning("ovens");
        IDebugTarget target = DebugPlugin.getDefault().getLaunchManager().getDebugTargets()[0];
        try {
            Wait.until("the breakpoint to be set in the server", breakpoint::isInstalled);
            var sent = CompletableFuture.runAsync(
                    () -> server.send("ovens", "Reading", Map.of("oven", "left", "heat", 300)));

            IThread thread = Wait.forValue(
                    "a thread at the breakpoint",
                    () -> Stream.of(target.getThreads())
                            .filter(each -> each.isSuspended() && each.getBreakpoints().length > 0)
                            .findFirst());
            EditorPage source = EditorPage.active("Alarm.java");
            assertThat(thread.getTopStackFrame().getLineNumber()).isEqualTo(LINE);
            Wait.untilAsserted("the line", () -> assertThat(source.caretLine()).contains("if (oven.equals"));
            Screen.waitForText("\"left\"");
            Screenshots.save("debug");

            thread.resume();
            sent.join();
            server.undeploy("ovens");
        } finally {
            target.disconnect();
        }
        Wait.until("the server to end", () -> TestServer.local().find().isEmpty());
    }
}
