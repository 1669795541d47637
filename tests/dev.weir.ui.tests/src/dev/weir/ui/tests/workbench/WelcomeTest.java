package dev.weir.ui.tests.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.ui.editor.WeirUi;
import dev.weir.ui.tests.driver.Menus;
import dev.weir.ui.tests.driver.Mouse;
import dev.weir.ui.tests.driver.Screen;
import dev.weir.ui.tests.driver.Screenshots;
import dev.weir.ui.tests.driver.Ui;
import dev.weir.ui.tests.driver.Widgets;
import dev.weir.ui.tests.driver.WorkbenchTest;
import dev.weir.ui.tests.pages.EditorPage;
import java.nio.file.Path;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Link;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@WorkbenchTest
class WelcomeTest {
    @AfterEach
    void closeTheTutorial() {
        Ui.run(() -> Ui.page().hideView(Ui.page().findView(WeirUi.TUTORIAL_VIEW)));
    }

    @Test
    void theTutorialOpensBesideTheEditors() {
        Menus.chooseMain("Help", "Welcome to Weir");

        follow("Take the tutorial");

        StyledText tutorial = Screen.find(
                "the tutorial", StyledText.class, text -> text.getText().startsWith("Tutorial"));
        assertThat(Ui.get(() -> tutorial.getText())).contains("@Name('silent')").doesNotContain("```", "**");
        Screenshots.save("welcome");
    }

    @Test
    void aSampleBecomesAProjectOfItsName(@TempDir Path parent) {
        Menus.chooseMain("Help", "Welcome to Weir");

        follow("signals");
        Screen.waitForDialog("New Weir Project");
        Widgets.fill("Create in", parent.toString());
        Widgets.clickButton("Finish");

        EditorPage.active("signals.epl");
        assertThat(parent.resolve("signals/signals.epn")).exists();
    }

    private static void follow(String name) {
        Mouse.click(Mouse.centreOf(
                Screen.find(name, Link.class, link -> link.getText().equals("<a>" + name + "</a>"))));
    }
}
