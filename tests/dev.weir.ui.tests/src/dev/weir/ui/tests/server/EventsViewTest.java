package dev.weir.ui.tests.server;

import dev.weir.ui.tests.driver.Mouse;
import dev.weir.ui.tests.driver.Screen;
import dev.weir.ui.tests.driver.Screenshots;
import dev.weir.ui.tests.driver.TestProject;
import dev.weir.ui.tests.driver.Widgets;
import dev.weir.ui.tests.driver.WorkbenchTest;
import dev.weir.ui.tests.pages.Deployments;
import dev.weir.ui.tests.pages.EditorPage;
import dev.weir.ui.tests.pages.Projects;
import org.junit.jupiter.api.Test;

@WorkbenchTest
class EventsViewTest {
    @Test
    void anEventFromTheFormIsFollowedAndFoundByAQuery() throws Exception {
        TestProject project = Projects.ovens();
        EditorPage.open(project, "ovens.epl");
        Deployments.deploy(project);
        Mouse.doubleClick(Widgets.row("alarm  0 in"));
        Widgets.choose("Follow", "rules.overheat");
        Screen.waitForText("Waiting for events.");

        Widgets.choose("Event type", "Reading");
        Widgets.fill("oven", "left");
        Widgets.fill("heat", "hot");
        Widgets.clickButton("Send");
        Screen.waitForText("Not sent.");
        Widgets.fill("heat", "280.5");
        Widgets.clickButton("Send");
        Screen.waitForText("overheat | left | 280.5");
        Screenshots.save("events");

        Widgets.clickTab("Query");
        Widgets.fill("Query", "select heat * 2 as twice from Latest");
        Widgets.clickButton("Run");
        Screen.waitForText("561.0");
        Widgets.fill("Query", "select * from Latst");
        Widgets.clickButton("Run");
        Screen.waitForText("Did you mean 'Latest'");
        Widgets.clickTab("Send");
    }
}
