package dev.weir.ui.tests.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.ui.tests.driver.Keyboard;
import dev.weir.ui.tests.driver.Screen;
import dev.weir.ui.tests.driver.Screenshots;
import dev.weir.ui.tests.driver.TestProject;
import dev.weir.ui.tests.driver.Ui;
import dev.weir.ui.tests.driver.Wait;
import dev.weir.ui.tests.driver.WorkbenchTest;
import dev.weir.ui.tests.pages.EditorPage;
import dev.weir.ui.tests.pages.Problems;
import dev.weir.ui.tests.pages.Projects;
import org.junit.jupiter.api.Test;

@WorkbenchTest
class ProblemsTest {
    @Test
    void aMisspeltNameIsMarkedAsItIsTypedAndAQuickFixMendsIt() throws Exception {
        EditorPage editor = EditorPage.open(Projects.ovens(), "ovens.epl");

        editor.replace("heat) as average", "haet) as average");
        editor.waitForErrors("haet");
        Problems.waitFor("haet", "ovens.epl", "line 5");

        editor.caretAt("ha|et");
        Keyboard.press("Ctrl+1");
        Wait.untilAsserted("the quick fix", () -> assertThat(Screen.popupText()).contains("'heat'"));
        Screenshots.save("editor-quick-fix");
        Keyboard.press("Enter");

        editor.waitForText("avg(heat) as average");
        editor.waitForErrors();
    }

    @Test
    void anUnsavedEditShowsInAnotherFileUntilItIsDiscarded() throws Exception {
        EditorPage.open(Projects.ovens(), "ovens.epl").replace("overheat", "scorch");
        Problems.waitFor("overheat", "ovens.epn");

        Ui.run(() -> Ui.page().closeAllEditors(false));
        Problems.waitForNone();
    }

    @Test
    void aChangedJavaClassShowsInRulesThatAreNotOpen() throws Exception {
        TestProject project = Projects.ovens();

        project.with("src/ovens/Reading.java", Projects.EVENT_CLASS.replace("heat", "degrees"));
        Problems.waitFor("'heat'", "ovens.epl");

        project.with("src/ovens/Reading.java", Projects.EVENT_CLASS);
        Problems.waitForNone();
    }

    @Test
    void theMarkIsOnTheWordInAFileThatWindowsSaved() throws Exception {
        String text = "\uFEFF" + Projects.RULES.replace("\n", "\r\n").replace("by oven", "by ovn");
        TestProject project = Projects.ovens().with("ovens.epl", text);
        Problems.waitFor("ovn");

        EditorPage.open(project, "ovens.epl").waitForErrors("ovn");
    }
}
