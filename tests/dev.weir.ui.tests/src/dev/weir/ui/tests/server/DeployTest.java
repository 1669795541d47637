package dev.weir.ui.tests.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.client.WeirClient;
import dev.weir.ui.tests.driver.Keyboard;
import dev.weir.ui.tests.driver.Mouse;
import dev.weir.ui.tests.driver.Screen;
import dev.weir.ui.tests.driver.TestProject;
import dev.weir.ui.tests.driver.Ui;
import dev.weir.ui.tests.driver.Wait;
import dev.weir.ui.tests.driver.Widgets;
import dev.weir.ui.tests.driver.WorkbenchTest;
import dev.weir.ui.tests.pages.Deployments;
import dev.weir.ui.tests.pages.EditorPage;
import dev.weir.ui.tests.pages.Projects;
import java.util.Map;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.ui.console.ConsolePlugin;
import org.eclipse.ui.console.TextConsole;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@WorkbenchTest
class DeployTest {
    private TestProject project;
    private EditorPage rules;

    @BeforeEach
    void openRules() throws Exception {
        project = Projects.ovens();
        rules = EditorPage.open(project, "ovens.epl");
    }

    @Test
    void theKeySavesAndDeploysAndTheStatusSaysWhatWasKept() throws Exception {
        Deployments.deploy(project);

        rules.replace("250", "260");
        Keyboard.press("F9");

        Deployments.waitForStatus("statements kept");
        assertThat(project.read("ovens.epl")).contains("> 260");
    }

    @Test
    void aRefusedDeploymentLinksToItsErrorFromTheStatusBarAndTheConsole() {
        rules.replace("by oven", "by ovn");
        Deployments.clickDeploy();
        CLabel status = Deployments.waitForStatus("ovens was not deployed: an error in ovens.epl, line 7");

        rules.caretAtEnd();
        Mouse.click(Mouse.centreOf(status));
        waitForCaret(rules, "group by |ovn");

        rules.caretAtEnd();
        Wait.repeatedly(
                "the caret at the error",
                () -> clickInConsole("ovens/ovens.epl:7:10"),
                () -> assertThat(rules.caretLine()).isEqualTo("group by |ovn"));
    }

    @Test
    void aSaveRedeploysOnlyWhileTheSwitchIsOn() {
        WeirClient server = Deployments.deploy(project);
        int first = server.status("ovens").version();
        rules.replace("250", "260");
        rules.save();

        Widgets.clickTool("Redeploy on Save");
        try {
            assertThat(server.status("ovens").version()).isEqualTo(first);
            rules.replace("260", "270");
            rules.save();
            Deployments.waitForStatus("Deployed ovens, version " + (first + 1));
        } finally {
            Widgets.clickTool("Redeploy on Save");
        }
    }

    @Test
    void theConsoleShowsTheServersLogAndLinksAStackFrame() {
        WeirClient server = Deployments.deploy(project);
        Ui.showView("org.eclipse.ui.console.ConsoleView");

        server.send("ovens", "Reading", Map.of("oven", "broken", "heat", 300));

        Screen.waitForText("The bell is stuck");
        Wait.repeatedly(
                "the POJO's source",
                () -> clickInConsole("Alarm.java:9"),
                () -> assertThat(Ui.get(() -> Ui.page().getActiveEditor().getTitle()))
                        .isEqualTo("Alarm.java"));
        Wait.untilAsserted(
                "the caret",
                () -> assertThat(EditorPage.active("Alarm.java").caretLine())
                        .contains("throw new IllegalStateException"));
    }

    private static TextConsole serverConsole() {
        return (TextConsole) ConsolePlugin.getDefault().getConsoleManager().getConsoles()[0];
    }

    private static void waitForCaret(EditorPage editor, String line) {
        Wait.untilAsserted("the caret", () -> assertThat(editor.caretLine()).isEqualTo(line));
    }

    private static void clickInConsole(String link) {
        StyledText console = Screen.find(
                "the link " + link,
                StyledText.class,
                text -> text.getText().contains(link)
                        && serverConsole().getHyperlink(text.getText().lastIndexOf(link)) != null);
        Mouse.click(Mouse.centreOf(console, Ui.get(() -> {
            int offset = console.getText().lastIndexOf(link);
            console.setSelection(offset);
            return console.getTextBounds(offset, offset + 2);
        })));
    }
}
