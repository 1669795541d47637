package dev.weir.ui.tests.server;

import dev.weir.client.WeirClient;
import dev.weir.ui.editor.WeirUi;
import dev.weir.ui.tests.driver.Keyboard;
import dev.weir.ui.tests.driver.Menus;
import dev.weir.ui.tests.driver.Mouse;
import dev.weir.ui.tests.driver.Screen;
import dev.weir.ui.tests.driver.TestProject;
import dev.weir.ui.tests.driver.TestServer;
import dev.weir.ui.tests.driver.Ui;
import dev.weir.ui.tests.driver.Wait;
import dev.weir.ui.tests.driver.Widgets;
import dev.weir.ui.tests.driver.WorkbenchTest;
import dev.weir.ui.tests.pages.Deployments;
import dev.weir.ui.tests.pages.EditorPage;
import dev.weir.ui.tests.pages.Projects;
import java.util.Arrays;
import java.util.Map;
import org.eclipse.swt.widgets.Tree;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@WorkbenchTest
class ServersViewTest {
    private TestProject project;
    private WeirClient server;

    @BeforeEach
    void deploy() throws Exception {
        project = Projects.ovens();
        EditorPage.open(project, "ovens.epl");
        server = Deployments.deploy(project);
        Ui.showView(WeirUi.SERVERS_VIEW);
    }

    @Test
    void anApplicationIsWatchedSuspendedResumedAndUndeployed() {
        server.send("ovens", "Reading", Map.of("oven", "left", "heat", 300));
        Screen.waitForText("alarm  1 in");

        choose("ovens  running", "Suspend");
        choose("ovens  suspended", "Resume");
        choose("ovens  running", "Undeploy...");
        Screen.waitForDialog("Undeploy");
        Widgets.clickButton("Undeploy");

        Wait.until("no application", () -> server.applications().isEmpty());
    }

    @Test
    void anApplicationIsRolledBack() throws Exception {
        project.with("ovens.epl", project.read("ovens.epl").replace("250", "260"));
        server.deploy(project.folder());
        Wait.until("the second version", () -> server.status("ovens").version() == 2);

        choose("ovens  running", "Roll Back");

        Wait.until("the first version", () -> server.status("ovens").version() == 1);
    }

    @Test
    void theLocalServerIsStoppedAndStartedWithItsApplications() {
        Screen.waitForText("ovens  running");
        choose("Local server", "Stop Local Server");
        Wait.until("the server to stop", () -> TestServer.local().find().isEmpty());

        choose("Local server  stopped", "Start Local Server");

        Screen.waitForText("ovens  running");
    }

    @Test
    void aStatementSaysWhyItDidNotFireAndIsSwitchedOff() {
        Mouse.click(Widgets.row("rules  0 in"));
        Keyboard.press("Shift+Right");

        choose("overheat  0 in", "Why...");
        Screen.waitForDialog("Why: rules.overheat");
        Wait.until("the trace to start", () -> server.why("ovens", "overheat").tracing());
        server.send("ovens", "Reading", Map.of("oven", "left", "heat", 200));
        Screen.waitForText("having | avg(heat) = 200.0, needs > 250");
        Widgets.clickButton("Close");
        Wait.until("the trace to end", () -> !server.why("ovens", "overheat").tracing());

        choose("overheat  1 in", "Switch Off");

        Screen.waitForText("overheat  off");
    }

    @Test
    void aRemoteServerIsAddedByItsAddressAndBecomesTheTarget() {
        Widgets.clickTool("Add Remote Server");
        Screen.waitForDialog("Add Remote Server");
        Widgets.fill("Name", "staging");
        Widgets.fill("URL", server.url().toString().replace("http:", "ftp:"));
        Widgets.fill("Token file", TestServer.local().home().resolve("token").toString());
        Widgets.clickButton("OK");
        Screen.waitForText("must begin with https://");
        Widgets.fill("URL", server.url().toString());
        Widgets.clickButton("OK");

        try {
            choose("staging  " + server.url().getAuthority(), "Deploy to This Server");
            EditorPage.open(project, "ovens.epl");
            Keyboard.press("F9");
            Deployments.waitForStatus("Deployed ovens on staging");
        } finally {
            choose("staging", "Remove from List");
        }
    }

    /** Rows move when a server reports, so a click may land on a neighbour. */
    private static void choose(String row, String action) {
        Wait.until("the row '" + row + "' to be selected", () -> {
            Mouse.click(Widgets.row(row));
            return Ui.get(() -> Ui.display().getFocusControl() instanceof Tree tree
                    && Arrays.stream(tree.getSelection())
                            .anyMatch(item -> item.getText().startsWith(row)));
        });
        Menus.chooseContext(action);
    }
}
