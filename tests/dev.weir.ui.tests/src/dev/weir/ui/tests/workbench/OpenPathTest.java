package dev.weir.ui.tests.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.ui.editor.workbench.OpenPathJob;
import dev.weir.ui.tests.driver.Keyboard;
import dev.weir.ui.tests.driver.Mouse;
import dev.weir.ui.tests.driver.Ui;
import dev.weir.ui.tests.driver.Wait;
import dev.weir.ui.tests.driver.Widgets;
import dev.weir.ui.tests.driver.WorkbenchTest;
import dev.weir.ui.tests.pages.EditorPage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.ui.IEditorReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@WorkbenchTest
class OpenPathTest {
    @Test
    void aProjectOpensWithItsNetworkAndRules(@TempDir Path parent) throws Exception {
        Path folder = project(parent, "alarms");
        Files.writeString(folder.resolve("notes.txt"), "");

        new OpenPathJob(folder).schedule();

        Wait.untilAsserted("both editors", () -> assertThat(editors()).containsExactly("alarms.epn", "alarms.epl"));
        assertThat(Ui.get(() -> Ui.window().getShell().getText())).endsWith("Weir");

        Mouse.doubleClick(Widgets.row("notes.txt"));
        EditorPage notes = EditorPage.active("notes.txt").caretAtEnd();
        Keyboard.type("Heat > 90, \"hot\" (a_b#2);");
        notes.waitForText("Heat > 90, \"hot\" (a_b#2);");
    }

    @Test
    void aFolderOfProjectsOpensEachOfThem(@TempDir Path parent) throws Exception {
        project(parent, "alarms");
        project(parent, "orders");

        var job = new OpenPathJob(parent);
        job.schedule();
        job.join();

        assertThat(ResourcesPlugin.getWorkspace().getRoot().getProjects())
                .extracting(IProject::getName)
                .containsExactly("alarms", "orders");
    }

    @Test
    void aLooseFileIsCheckedAndItsFolderLeftAlone(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(
                folder.resolve("loose.epl"), "create schema Tick(price double);\nselect prize from Tick;\n");

        new OpenPathJob(file).schedule();

        EditorPage.active("loose.epl").waitForErrors("prize");
        assertThat(folder.toFile().list()).containsExactly("loose.epl");
    }

    private static Path project(Path parent, String name) throws IOException {
        Path folder = Files.createDirectory(parent.resolve(name));
        Files.writeString(folder.resolve(name + ".epn"), "processor rules: \"" + name + ".epl\"\n");
        Files.writeString(folder.resolve(name + ".epl"), "create schema Reading(heat double);\n");
        return folder;
    }

    private static List<String> editors() {
        return Ui.get(() -> Stream.of(Ui.page().getEditorReferences())
                .map(IEditorReference::getName)
                .toList());
    }
}
