package dev.weir.ui.tests.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.ui.tests.driver.Menus;
import dev.weir.ui.tests.driver.Mouse;
import dev.weir.ui.tests.driver.Screen;
import dev.weir.ui.tests.driver.Screenshots;
import dev.weir.ui.tests.driver.TestProject;
import dev.weir.ui.tests.driver.Wait;
import dev.weir.ui.tests.driver.Widgets;
import dev.weir.ui.tests.driver.WorkbenchTest;
import dev.weir.ui.tests.pages.EditorPage;
import dev.weir.ui.tests.pages.Projects;
import org.junit.jupiter.api.Test;

@WorkbenchTest
class RunAsTestTest {
    private static final String SCENARIOS = """
            scenario: a cool oven raises no alarm
            module: ovens.epl
            observe: [overheat]
            steps:
            - {send: Reading, event: {oven: left, heat: 200}}
            ---
            scenario: the alarm carries the average
            module: ovens.epl
            steps:
            - {send: Reading, event: {oven: left, heat: 240}}
            - {send: Reading, event: {oven: left, heat: 280}, expect: {overheat: {insert: [{oven: left, average: 280.0}]}}}
            """;

    @Test
    void aFailureShowsExpectedBesideActualAndLeadsToItsStep() throws Exception {
        TestProject project = Projects.ovens().with("tests/ovens.scenario.yaml", SCENARIOS);
        EditorPage editor = EditorPage.open(project, "tests/ovens.scenario.yaml");

        Menus.chooseContext("Run As", "Weir Test");

        Screen.waitForText("1 passed, 1 failed");
        Screen.waitForText("| left | 280.0");
        Screen.waitForText("| left | 260.0");
        Mouse.doubleClick(Widgets.row("the alarm carries the average"));
        Wait.untilAsserted(
                "the failing step", () -> assertThat(editor.caretLine()).contains("expect:"));
        Screenshots.save("tests");

        editor.replace("280.0", "260.0");
        Widgets.clickTool("Run Tests Again");
        Screen.waitForText("2 passed, 0 failed");
    }
}
