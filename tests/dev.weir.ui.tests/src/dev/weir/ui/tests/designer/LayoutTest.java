package dev.weir.ui.tests.designer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.eclipse.ltk.core.refactoring.CheckConditionsOperation.ALL_CONDITIONS;

import dev.weir.ide.design.LayoutFile;
import dev.weir.ide.design.scene.Box;
import dev.weir.ide.design.scene.Point;
import dev.weir.ui.designer.Export;
import dev.weir.ui.designer.canvas.Viewport;
import dev.weir.ui.tests.driver.Keyboard;
import dev.weir.ui.tests.driver.Menus;
import dev.weir.ui.tests.driver.Mouse;
import dev.weir.ui.tests.driver.Screen;
import dev.weir.ui.tests.driver.TestProject;
import dev.weir.ui.tests.driver.Ui;
import dev.weir.ui.tests.driver.Wait;
import dev.weir.ui.tests.driver.Widgets;
import dev.weir.ui.tests.driver.WorkbenchTest;
import dev.weir.ui.tests.pages.DesignerPage;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.eclipse.core.runtime.IPath;
import org.eclipse.ltk.core.refactoring.PerformRefactoringOperation;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.resource.RenameResourceDescriptor;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.widgets.Canvas;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.w3c.dom.NodeList;

@WorkbenchTest
class LayoutTest {
    private static final String NETWORK = "channel a\nchannel `<b&>`\na -> `<b&>`\n";
    private static final String LAYOUT = "n.epn.layout";

    private TestProject project;

    @BeforeEach
    void create() throws Exception {
        project = TestProject.empty("layout").with("n.epn", NETWORK);
    }

    @Test
    void keepsNodesWhereTheUserPutThemUntilAskedToLayOut() throws Exception {
        DesignerPage first = DesignerPage.open(project, "n.epn");
        Point laidOut = first.figure("a").box().corner();
        assertThat(Ui.get(first.editor()::isDirty)).isFalse();
        Mouse.drag(first.at("a"), first.spot(0.21, 0.77));
        Wait.until("an unsaved move", () -> Ui.get(first.editor()::isDirty));
        Point moved = first.figure("a").box().corner();
        assertThat(moved).isEqualTo(moved.snapped()).isNotEqualTo(laidOut);
        Keyboard.press("Ctrl+S");
        Wait.until("the save", () -> !Ui.get(first.editor()::isDirty));
        assertThat(LayoutFile.parse(project.read(LAYOUT)).corner("a")).isEqualTo(moved);
        assertThat(project.read("n.epn")).isEqualTo(NETWORK);
        Ui.run(() -> Ui.page().closeAllEditors(false));

        DesignerPage second = DesignerPage.open(project.with("n.epn", NETWORK + "channel c\na -> c\n"), "n.epn");
        assertThat(second.figure("a").box().corner()).isEqualTo(moved);
        assertThat(second.figure("c").box().x())
                .as("a new node, beside its source")
                .isGreaterThan(moved.x());
        assertThat(second.figure("c").box().overlaps(second.figure("<b&>").box()))
                .isFalse();

        Widgets.clickTool("Lay Out");
        Wait.until("the new layout", () -> second.figure("a").box().x() == laidOut.x());
        second.undo();
        Wait.until("the old one", () -> second.figure("a").box().corner().equals(moved));
    }

    @Test
    void laysOutAfreshBesideALayoutFileThatItCannotReadAndLeavesThatAlone() throws Exception {
        String newer = "{\"version\": 2}";
        DesignerPage designer = DesignerPage.open(project.with(LAYOUT, newer), "n.epn");
        Screen.waitForText("n.epn.layout has version 2, and this Weir reads version 1.");

        Ui.run(() -> designer.document().set(NETWORK + "// more\n"));
        Ui.run(() -> Ui.page().saveEditor(designer.editor(), false));

        assertThat(designer.nodes()).hasSize(2);
        assertThat(project.read(LAYOUT)).isEqualTo(newer);
    }

    @Test
    void followsItsFileThroughARename() throws Exception {
        DesignerPage designer = DesignerPage.open(project, "n.epn");

        project.file("n.epn").move(IPath.fromPortableString("m.epn"), true, null);

        Wait.until("the new name", () -> designer.read(design -> design.file().endsWith("m.epn")));
        designer.waitForAnalysis();
        designer.select("a");
        Keyboard.press("Delete");
        designer.waitForText("channel `<b&>`\n");
    }

    @Test
    void theLayoutFileIsRenamedWithItsNetwork() throws Exception {
        project.with(LAYOUT, "{}");
        var rename = new RenameResourceDescriptor();
        rename.setResourcePath(project.file("n.epn").getFullPath());
        rename.setNewName("m.epn");

        new PerformRefactoringOperation(rename.createRefactoring(new RefactoringStatus()), ALL_CONDITIONS).run(null);

        assertThat(project.read("m.epn.layout")).isEqualTo("{}");
        assertThat(project.folder().resolve(LAYOUT)).doesNotExist();
    }

    @Test
    void zoomsPansFitsAndMovesOffTheGrid() {
        DesignerPage designer = DesignerPage.open(project, "n.epn");
        Viewport fitted = Ui.get(designer.canvas()::viewport);
        Mouse.moveTo(designer.spot(0.5, 0.2));
        Mouse.scroll(2);
        Wait.until("a pan", () -> Ui.get(designer.canvas()::viewport).y() < fitted.y());
        Keyboard.holding("Ctrl", () -> Mouse.scroll(-2));
        Wait.until("a zoom", () -> Ui.get(designer.canvas()::viewport).zoom() > 1);
        Menus.chooseContext(designer.canvas(), "Fit");
        Wait.until("the fit", () -> Ui.get(designer.canvas()::viewport).equals(fitted));

        Widgets.clickTool("Snap to Grid");
        Point corner = designer.figure("a").box().corner();
        Mouse.drag(designer.at("a"), designer.at(designer.figure("a").nameBox().moved(new Point(7, 33))));
        Wait.untilAsserted(
                "a free move",
                () -> assertThat(designer.figure("a").box().corner()).isEqualTo(corner.plus(7, 33)));
    }

    @Test
    void paintsLightOrDarkToSuitItsSurroundings() {
        Canvas canvas = DesignerPage.open(project, "n.epn").canvas();
        Wait.until("a light diagram", () -> brightnessOf(canvas) > 0.8);

        Ui.run(() -> {
            canvas.getParent().setBackground(new Color(47, 47, 47));
            canvas.redraw();
        });

        Wait.until("a dark diagram", () -> brightnessOf(canvas) < 0.2);
    }

    private static float brightnessOf(Canvas canvas) {
        return Ui.get(() -> {
            var pixel = new Image(canvas.getDisplay(), 1, 1);
            var gc = new GC(canvas.getDisplay());
            gc.copyArea(pixel, canvas.toDisplay(5, 5).x, canvas.toDisplay(5, 5).y);
            ImageData data = pixel.getImageData();
            gc.dispose();
            pixel.dispose();
            return data.palette.getRGB(data.getPixel(0, 0)).getHSB()[2];
        });
    }

    @Test
    void exportsSvgAndPng() throws Exception {
        DesignerPage designer = DesignerPage.open(project, "n.epn");
        Path svg = project.folder().resolve("n.svg");
        Path png = project.folder().resolve("n.png");

        Ui.run(() -> Export.to(svg, designer.canvas()).join());
        Ui.run(() -> Export.to(png, designer.canvas()).join());

        NodeList texts = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(svg.toFile())
                .getElementsByTagName("text");
        assertThat(IntStream.range(0, texts.getLength())
                        .mapToObj(i -> texts.item(i).getTextContent()))
                .contains("a", "<b&>");
        BufferedImage image = ImageIO.read(png.toFile());
        Box extent = designer.read(design -> design.scene().extent());
        assertThat(image.getWidth()).isGreaterThanOrEqualTo(2 * extent.width());
        assertThat(IntStream.of(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                        .distinct()
                        .count())
                .as("colours")
                .isGreaterThan(20);
    }
}
