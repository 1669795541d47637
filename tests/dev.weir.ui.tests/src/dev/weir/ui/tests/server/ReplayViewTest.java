package dev.weir.ui.tests.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.client.WeirClient;
import dev.weir.ui.tests.driver.Keyboard;
import dev.weir.ui.tests.driver.Mouse;
import dev.weir.ui.tests.driver.Screen;
import dev.weir.ui.tests.driver.Screenshots;
import dev.weir.ui.tests.driver.TestProject;
import dev.weir.ui.tests.driver.Wait;
import dev.weir.ui.tests.driver.Widgets;
import dev.weir.ui.tests.driver.WorkbenchTest;
import dev.weir.ui.tests.pages.Deployments;
import dev.weir.ui.tests.pages.EditorPage;
import dev.weir.ui.tests.pages.Projects;
import java.util.Map;
import org.junit.jupiter.api.Test;

@WorkbenchTest
class ReplayViewTest {
    @Test
    void anUnsavedEditIsReplayedOverTheHistory() throws Exception {
        TestProject project = Projects.ovens();
        project.with("ovens.epn", project.read("ovens.epn").replace("Ovens", "Ovens(durable = true)"));
        EditorPage editor = EditorPage.open(project, "ovens.epl");
        WeirClient server = Deployments.deploy(project);
        Map.of("left", 240.5, "middle", 260.5, "right", 310.5)
                .forEach((oven, heat) -> server.send("ovens", "Reading", Map.of("oven", oven, "heat", heat)));

        editor.replace("> 250", "between 200 and 300");
        Keyboard.press("shift+F9");
        Screen.waitForText("1 alert appears, 1 vanishes, 1 stays. Replayed 3 events");
        Screen.waitForText("overheat | left | 240.5");
        Screen.waitForText("overheat | right | 310.5");
        Screenshots.save("replay");
        assertThat(project.read("ovens.epl")).contains("> 250");

        Mouse.doubleClick(Widgets.row("vanishes"));
        Wait.until("the caret at the statement", () -> editor.caretLine().contains("@Name('overheat')"));

        Widgets.fill("From", "lately");
        Widgets.clickButton("Replay");
        Screen.waitForText("From must be start, now, a distance back");
        Widgets.fill("From", "start");
        editor.replace("between 200", "between low");
        Widgets.clickButton("Replay");
        Screen.waitForText("The project has an error. ovens.epl, line 8");
    }
}
