package dev.weir.ui.tests.editor;

import dev.weir.ui.editor.WeirUi;
import dev.weir.ui.tests.driver.Keyboard;
import dev.weir.ui.tests.driver.Menus;
import dev.weir.ui.tests.driver.Mouse;
import dev.weir.ui.tests.driver.Screen;
import dev.weir.ui.tests.driver.Screenshots;
import dev.weir.ui.tests.driver.TestProject;
import dev.weir.ui.tests.driver.Ui;
import dev.weir.ui.tests.driver.Widgets;
import dev.weir.ui.tests.driver.WorkbenchTest;
import dev.weir.ui.tests.pages.EditorPage;
import dev.weir.ui.tests.pages.Projects;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@WorkbenchTest
class PlaygroundTest {
    private TestProject project;
    private EditorPage rules;

    @BeforeEach
    void openPlayground() throws Exception {
        project = Projects.ovens();
        rules = EditorPage.open(project, "ovens.epl").caretAt("having");
        Ui.showView(WeirUi.PLAYGROUND_VIEW);
        Screen.waitForText("Add events to see what 'overheat' makes of them.");
        Keyboard.press("Ctrl+End");
    }

    @Test
    void theRowsFollowTheRuleAndTheRunBecomesAPassingScenario() {
        Keyboard.type(
                "Reading {oven: left, heat: 240}\n+5 sec\nReading {oven: left, heat: 280}\nReading {oven: right, heat: 210}\n");
        Screen.waitForText("'overheat' put out 1 row in 4 steps.");
        Screen.waitForText("insert | left | 260.0");

        rules.replace("250", "230");
        Screen.waitForText("'overheat' put out 2 rows in 4 steps.");
        Screen.waitForText("Window at the end: 3 events");
        Screen.waitForText("none: having");
        Screen.waitForText("having: ");
        Screenshots.save("playground");
        Mouse.click(Widgets.row("0 s | Reading"));
        Screen.waitForText("Window after this step: 1 event");

        Widgets.clickButton("Save as Scenario");
        EditorPage.active("overheat.scenario.yaml").focus();
        Menus.chooseContext("Run As", "Weir Test");
        Screen.waitForText("1 passed, 0 failed");
    }

    @Test
    void aFileIsPlayedOnTheStatementUnderTheCursor() throws Exception {
        project.with("heat.csv", "oven,heat\nleft,300\nright,100\n");
        Keyboard.type("Reading from \"heat.csv\"");
        Screen.waitForText("'overheat' put out 1 row in 2 steps.");

        rules.caretAt("create window |Latest");
        Screen.waitForText("'Latest' put out 2 rows in 2 steps.");
    }
}
