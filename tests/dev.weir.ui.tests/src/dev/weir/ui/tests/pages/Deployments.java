package dev.weir.ui.tests.pages;

import dev.weir.api.admin.ApplicationStatus;
import dev.weir.client.ServerException;
import dev.weir.client.WeirClient;
import dev.weir.ui.tests.driver.Keyboard;
import dev.weir.ui.tests.driver.Screen;
import dev.weir.ui.tests.driver.TestProject;
import dev.weir.ui.tests.driver.TestServer;
import dev.weir.ui.tests.driver.Wait;
import dev.weir.ui.tests.driver.Widgets;
import java.util.List;
import org.eclipse.swt.custom.CLabel;

/** The Deploy button and what the status bar says of it. */
public final class Deployments {
    private Deployments() {}

    public static void clickDeploy() {
        Widgets.clickTool("Deploy");
    }

    public static CLabel waitForStatus(String words) {
        return Screen.find(
                "the status '" + words + "'",
                CLabel.class,
                label -> Screen.textOf(label).contains(words));
    }

    /** Deploys the project of the active editor with the key, and waits for the server to run it. */
    public static WeirClient deploy(TestProject project) {
        String name = project.project().getName();
        Keyboard.press("F9");
        return waitUntilRunning(name);
    }

    public static WeirClient waitUntilRunning(String application) {
        WeirClient client = Wait.forValue(
                application + " to run",
                () -> TestServer.local()
                        .find()
                        .filter(server -> applicationsOf(server).stream()
                                .anyMatch(found -> found.name().equals(application))));
        waitForStatus("Deployed " + application);
        return client;
    }

    /** Debugging restarts the server, so for a moment the current one may not answer. */
    private static List<ApplicationStatus> applicationsOf(WeirClient server) {
        try {
            return server.applications();
        } catch (ServerException e) {
            throw new AssertionError(e.getMessage(), e);
        }
    }
}
