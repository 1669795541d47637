package dev.weir.ui.tests.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.ui.tests.driver.Keyboard;
import dev.weir.ui.tests.driver.Mouse;
import dev.weir.ui.tests.driver.Screen;
import dev.weir.ui.tests.driver.TestProject;
import dev.weir.ui.tests.driver.Ui;
import dev.weir.ui.tests.driver.Wait;
import dev.weir.ui.tests.driver.Widgets;
import dev.weir.ui.tests.driver.WorkbenchTest;
import dev.weir.ui.tests.pages.EditorPage;
import dev.weir.ui.tests.pages.Projects;
import org.eclipse.ui.IPageLayout;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@WorkbenchTest
class NavigationTest {
    private TestProject project;

    @BeforeEach
    void createProject() throws Exception {
        project = Projects.ovens();
    }

    @Test
    void aPropertyLeadsIntoItsJavaClass() throws Exception {
        project.with("ovens.epl", Projects.RULES.substring(0, Projects.RULES.indexOf("create window")));
        EditorPage.open(project, "ovens.epl").caretAt("avg(he|at)");
        Keyboard.press("F3");

        EditorPage.active("Reading.java").waitForSelection("heat");
    }

    @Test
    void aControlClickInTheNetworkLeadsToTheStatement() {
        EditorPage network = EditorPage.open(project, "ovens.epn");
        Keyboard.holding("Ctrl", () -> Mouse.click(network.pointAt("over|heat")));

        EditorPage.active("ovens.epl").waitForSelection("overheat");
    }

    @Test
    void referencesAreListedFromRulesAndNetworks() {
        EditorPage.open(project, "ovens.epl").caretAt("from Rea|ding#");
        Keyboard.press("Ctrl+Shift+G");

        Screen.waitForText("ovens.epl:11  insert into Latest");
        Mouse.doubleClick(Widgets.row("ovens.epn:3"));

        EditorPage.active("ovens.epn").waitForSelection("Reading");
    }

    @Test
    void theUsesOfANameAreShadedButNotItsNamesake() throws Exception {
        project.with(
                "sizes.epl", "create schema Box(size int);\ncreate schema Bag(size int);\nselect size from Bag;\n");
        EditorPage editor = EditorPage.open(project, "sizes.epl").caretAt("select |size");
        Keyboard.press("Right");

        Wait.untilAsserted("the shading", () -> assertThat(editor.occurrences()).containsExactly("size", "size"));
    }

    @Test
    void renamingAPropertyRenamesItInJava() throws Exception {
        EditorPage editor = EditorPage.open(project, "ovens.epl").caretAt("avg(he|at)");

        renameTo("degrees");

        editor.waitForText("having avg(degrees) > 250");
        Wait.untilAsserted(
                "the Java",
                () -> assertThat(project.read("src/ovens/Reading.java")).contains("double degrees"));
    }

    @Test
    void renamingAPojoRenamesItsFile() {
        EditorPage network = EditorPage.open(project, "ovens.epn").caretAt("ovens.Al|arm");

        renameTo("Siren");

        network.waitForText("ovens.Siren");
        Wait.until("Siren.java", () -> project.file("src/ovens/Siren.java").exists());
        Wait.untilAsserted(
                "the Java",
                () -> assertThat(project.read("src/ovens/Siren.java")).contains("class Siren"));
    }

    @Test
    void theOutlineFollowsEditsAndLeadsToStatements() {
        EditorPage editor = EditorPage.open(project, "ovens.epl");
        Ui.showView(IPageLayout.ID_OUTLINE);
        Widgets.row("overheat");

        editor.replace("overheat", "scorch");
        editor.caretAtEnd();
        Mouse.click(Widgets.row("scorch"));

        Wait.untilAsserted("the statement", () -> assertThat(editor.selection()).contains("scorch"));
    }

    private static void renameTo(String name) {
        Keyboard.press("Alt+Shift+R");
        Screen.waitForDialog("Rename");
        Widgets.fill("New name", name);
        Widgets.clickButton("OK");
    }
}
