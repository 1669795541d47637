package dev.weir.ui.tests.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.ui.tests.driver.Keyboard;
import dev.weir.ui.tests.driver.Screen;
import dev.weir.ui.tests.driver.Wait;
import dev.weir.ui.tests.driver.WorkbenchTest;
import dev.weir.ui.tests.pages.EditorPage;
import dev.weir.ui.tests.pages.Projects;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@WorkbenchTest
class AssistTest {
    private EditorPage editor;

    @BeforeEach
    void openRules() throws Exception {
        editor = EditorPage.open(Projects.ovens(), "ovens.epl");
    }

    @Test
    void aDotOffersThePropertiesOfAStream() {
        editor.caretAtEnd();
        Keyboard.type("select * from Reading r where r.");
        waitForPopup("heat", "oven");

        Keyboard.type("h");
        Wait.untilAsserted(
                "a shorter list", () -> assertThat(Screen.popupText()).doesNotContain("oven"));
        Keyboard.press("Enter");

        assertThat(editor.caretLine()).endsWith("r.heat|");
    }

    @Test
    void aWindowIsOfferedWithItsExplanation() {
        editor.caretAtEnd();
        Keyboard.type("\nselect * from Reading#");
        waitForPopup("length_batch");
        Keyboard.type("time");
        waitForPopup("time_batch", "#time(");
        editor.picture("editor-completion", 480);
        Keyboard.press("Enter");

        editor.waitForText("Reading#time(");
    }

    @Test
    void aTemplateIsFilledInFieldByField() {
        editor.caretAtEnd();
        Keyboard.type("thresh");
        Keyboard.press("Ctrl+Space");
        waitForPopup("threshold");
        Keyboard.press("Enter");

        Wait.until("the first field to be selected", () -> !editor.selection().isEmpty());
        Keyboard.type("first");
        Keyboard.press("Tab");
        Keyboard.type("second");

        assertThat(editor.text().substring(Projects.RULES.length()))
                .contains("select", "first", "second")
                .doesNotContain("firstsecond");
    }

    @Test
    void hoversGiveTypesAndExplainWindows() {
        editor.hoverUntil("avg(he|at)", "double");
        editor.hoverUntil("len|gth", "#length(");
        editor.picture("editor-hover", 250);
    }

    private static void waitForPopup(String... words) {
        Wait.untilAsserted("the proposals", () -> assertThat(Screen.popupText()).contains(words));
    }
}
