package dev.weir.ui.tests.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.ui.tests.driver.Keyboard;
import dev.weir.ui.tests.driver.TestProject;
import dev.weir.ui.tests.driver.Ui;
import dev.weir.ui.tests.driver.Wait;
import dev.weir.ui.tests.driver.WorkbenchTest;
import dev.weir.ui.tests.pages.EditorPage;
import dev.weir.ui.tests.pages.Projects;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.junit.jupiter.api.Test;

@WorkbenchTest
class SourceCommandsTest {
    @Test
    void formattingKeepsCommentsAndIsOneStepToUndo() throws Exception {
        String untidy = "create schema   Tick( price double ) ;\n// Dear ones\nselect   *   from Tick( price>1 ) ;\n";
        EditorPage editor = open(untidy);

        Keyboard.press("Ctrl+Shift+F");
        editor.waitForText("Tick(price > 1);");
        assertThat(editor.text()).contains("// Dear ones");

        Keyboard.press("Ctrl+Z");
        editor.waitForText(untidy);
    }

    @Test
    void linesAreCommentedOutAndBackIn() throws Exception {
        EditorPage editor = open("select *\n  from Tick;\n").select("*\n  from");

        Keyboard.press("Ctrl+/");
        editor.waitForText("// select *\n//   from Tick;\n");

        Keyboard.press("Ctrl+/");
        Wait.untilAsserted("the code", () -> assertThat(editor.text()).isEqualTo("select *\n  from Tick;\n"));
    }

    @Test
    void aBracketsPartnerIsNotOneInAString() throws Exception {
        EditorPage editor =
                open("select * from Tick(symbol = ')' and price > 1) t;\n").caretAt("Tick(|");

        Keyboard.press("Ctrl+Shift+P");

        Wait.untilAsserted(
                "the partner",
                () -> assertThat(editor.caretLine())
                        .containsPattern("> 1\\|?\\)\\|? t")
                        .doesNotContain("(|"));
    }

    @Test
    void aStatementFoldsAndStaysFoldedWhileTheTextAboveChanges() throws Exception {
        EditorPage editor = EditorPage.open(Projects.ovens(), "ovens.epl");
        var viewer = (ProjectionViewer) editor.viewer();
        Wait.until(
                "the statement to fold",
                () -> Ui.get(() -> {
                    viewer.doOperation(ProjectionViewer.COLLAPSE_ALL);
                    return !viewer.getTextWidget().getText().contains("having");
                }));
        List<Annotation> folds = folds(viewer);

        editor.caretAt("|create schema");
        Keyboard.type("select *\nfrom Reading\nwhere true;\n");

        Wait.until("a new fold", () -> folds(viewer).size() > folds.size());
        assertThat(Ui.get(() -> viewer.getTextWidget().getText()))
                .contains("overheat")
                .doesNotContain("having");
    }

    private static List<Annotation> folds(ProjectionViewer viewer) {
        List<Annotation> folds = new ArrayList<>();
        Ui.run(() ->
                viewer.getProjectionAnnotationModel().getAnnotationIterator().forEachRemaining(folds::add));
        return folds;
    }

    private static EditorPage open(String text) throws Exception {
        return EditorPage.open(TestProject.empty("ticks").with("ticks.epl", text), "ticks.epl");
    }
}
