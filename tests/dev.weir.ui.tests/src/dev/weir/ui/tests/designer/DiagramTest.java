package dev.weir.ui.tests.designer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.ide.design.Diagram;
import dev.weir.ide.design.scene.Box;
import dev.weir.ide.design.scene.Figure;
import dev.weir.ide.design.scene.Interior;
import dev.weir.ui.designer.paint.Emphasis;
import dev.weir.ui.tests.driver.Mouse;
import dev.weir.ui.tests.driver.Screen;
import dev.weir.ui.tests.driver.Screenshots;
import dev.weir.ui.tests.driver.TestProject;
import dev.weir.ui.tests.driver.Ui;
import dev.weir.ui.tests.driver.Wait;
import dev.weir.ui.tests.driver.WorkbenchTest;
import dev.weir.ui.tests.pages.DesignerPage;
import org.eclipse.jface.text.ITextSelection;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What the diagram knows of types, rules and classes. */
@WorkbenchTest
class DiagramTest {
    private TestProject project;
    private DesignerPage designer;

    @BeforeEach
    void open() throws Exception {
        project = Trading.create();
        designer = DesignerPage.open(project, "trading.epn");
    }

    @Test
    void drawsTheFlowFromLeftToRightWithItsTypesAndPutsErrorsOnTheirNodes() throws Exception {
        assertThat(designer.nodes().subList(0, 4))
                .extracting(node -> designer.figure(node).box().x())
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(designer.arrow("trades", "rules").link().eventTypes()).containsExactly("Trade");
        assertThat(designer.arrow("rules", "alerts").link().eventTypes()).containsExactly("BigMove");
        designer.select("feed");
        Mouse.moveTo(designer.spot(0.05, 0.05));
        Screenshots.save("designer", designer.control());

        project.with("trading.epl", project.read("trading.epl").replace("size > 950", "sise > 950"));

        Wait.untilAsserted(
                "the error",
                () -> assertThat(designer.node("rules").problems())
                        .filteredOn(Diagram.Problem::error)
                        .anyMatch(problem -> problem.message().contains("'sise'")));
        assertThat(designer.node("feed").problems()).isEmpty();
    }

    @Test
    void lightsUpOnlyLegalTargetsAndSaysWhyAnotherIsNot() {
        Mouse.moveTo(designer.portOf("trades"));
        Mouse.press();
        Mouse.moveTo(designer.spot(0.5, 0.9));
        Mouse.moveTo(designer.at("alerts"));

        assertThat(Wait.forValue("the reason", designer::objection))
                .startsWith("alerts has no method that accepts Trade.");
        assertThat(designer.emphasisOf("archive")).isEqualTo(Emphasis.ALLOWED);
        assertThat(designer.emphasisOf("feed")).isEqualTo(Emphasis.FADED);
        assertThat(designer.emphasisOf("alerts")).isEqualTo(Emphasis.REFUSED);
        Screenshots.save("designer-connecting", designer.control());
        Mouse.release();

        Screen.waitForText("alerts has no method that accepts Trade.");
        assertThat(designer.text()).isEqualTo(Trading.NETWORK);
    }

    @Test
    void expandsAProcessorAndOpensItsStatementsAndClasses() {
        Mouse.click(designer.at(designer.figure("rules").expander().orElseThrow()));
        Wait.until("the statements", () -> designer.figure("rules").interior() != null);
        Mouse.moveTo(designer.spot(0.05, 0.05));
        Figure rules = designer.figure("rules");
        assertThat(rules.interior().cells())
                .extracting(Interior.Cell::label)
                .containsExactly("Trade", "average", "BigMove", "Block");
        assertThat(designer.figure("alerts").box().x())
                .isGreaterThan(rules.box().right());
        Screenshots.save("designer-expanded", designer.control());

        Box block = rules.interior().cells().getLast().box().moved(rules.box().corner());
        Mouse.doubleClick(designer.at(block));
        waitForEditor("trading.epl");
        Wait.until(
                "the caret at the statement",
                () -> Ui.get(() -> ((ITextSelection) Ui.page()
                                        .getActiveEditor()
                                        .getSite()
                                        .getSelectionProvider()
                                        .getSelection())
                                .getStartLine()
                        == 9));

        project.open("trading.epn");
        Mouse.doubleClick(designer.at("alerts"));
        waitForEditor("Alerts.java");
    }

    private static void waitForEditor(String file) {
        Wait.until(
                file + " to open",
                () -> Ui.get(() -> Ui.page().getActiveEditor().getTitle().equals(file)));
    }
}
