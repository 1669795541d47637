package dev.weir.ui.tests.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.ui.tests.driver.Menus;
import dev.weir.ui.tests.driver.Mouse;
import dev.weir.ui.tests.driver.Screen;
import dev.weir.ui.tests.driver.Screenshots;
import dev.weir.ui.tests.driver.Widgets;
import dev.weir.ui.tests.driver.WorkbenchTest;
import dev.weir.ui.tests.pages.EditorPage;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.swt.widgets.Button;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@WorkbenchTest
class NewProjectTest {
    @Test
    void aTemplateBecomesAJavaProjectThatSeesTheApi(@TempDir Path parent) throws Exception {
        fillInWizard(Path.of("/home"), "alarms");
        Screenshots.save("new-project", Screen.waitForDialog("New Weir Project"));
        Widgets.fill("Create in", parent.toString());
        Widgets.clickButton("Finish");

        EditorPage.active("alarms.epl");
        IJavaProject java =
                JavaCore.create(ResourcesPlugin.getWorkspace().getRoot().getProject("alarms"));
        assertThat(java.findType("dev.weir.api.Row")).isNotNull();
    }

    @Test
    void aSampleIsCopiedAndHasNoProblems(@TempDir Path parent) throws Exception {
        fillInWizard(parent, "mine");
        Mouse.click(Widgets.row("signals (sample)"));
        Widgets.clickButton("Finish");

        EditorPage.active("signals.epl");
        IProject project = ResourcesPlugin.getWorkspace().getRoot().getProject("mine");
        project.build(IncrementalProjectBuilder.FULL_BUILD, null);
        assertThat(parent.resolve("mine/signals.epn")).exists();
        assertThat(project.findMaxProblemSeverity(IMarker.PROBLEM, true, IResource.DEPTH_INFINITE))
                .isNegative();
    }

    @Test
    void anExistingFolderIsNotOverwritten(@TempDir Path parent) throws Exception {
        Files.createDirectory(parent.resolve("alarms"));

        fillInWizard(parent, "alarms");

        Screen.waitForText("exists already. Choose another name.");
        Screen.find(
                "a disabled Finish",
                Button.class,
                button -> Screen.textOf(button).equals("Finish") && !button.isEnabled());
    }

    private static void fillInWizard(Path parent, String name) {
        Menus.chooseMain("File", "New", "Weir Project");
        Screen.waitForDialog("New Weir Project");
        Widgets.fill("Create in", parent.toString());
        Widgets.fill("Name", name);
    }
}
