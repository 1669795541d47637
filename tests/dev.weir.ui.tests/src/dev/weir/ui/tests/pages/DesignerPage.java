package dev.weir.ui.tests.pages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.ide.design.Diagram;
import dev.weir.ide.design.LinkId;
import dev.weir.ide.design.Selection;
import dev.weir.ide.design.Stencil;
import dev.weir.ide.design.scene.Arrow;
import dev.weir.ide.design.scene.Box;
import dev.weir.ide.design.scene.Figure;
import dev.weir.ui.designer.DesignPage;
import dev.weir.ui.designer.NetworkEditor;
import dev.weir.ui.designer.canvas.DiagramCanvas;
import dev.weir.ui.designer.model.Design;
import dev.weir.ui.designer.paint.Emphasis;
import dev.weir.ui.editor.Editors;
import dev.weir.ui.tests.driver.Keyboard;
import dev.weir.ui.tests.driver.Mouse;
import dev.weir.ui.tests.driver.Screen;
import dev.weir.ui.tests.driver.TestProject;
import dev.weir.ui.tests.driver.Ui;
import dev.weir.ui.tests.driver.Wait;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.jface.text.IDocument;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Link;
import org.eclipse.ui.texteditor.ITextEditor;

/** The network editor, worked with the real mouse and keyboard. */
public record DesignerPage(NetworkEditor editor) {
    /** Opens a network, and waits until it is drawn and analyzed. */
    public static DesignerPage open(TestProject project, String file) {
        var page = new DesignerPage((NetworkEditor) project.open(file));
        page.waitForAnalysis();
        return page;
    }

    /** The whole Design page. */
    public Control control() {
        return page();
    }

    public DiagramCanvas canvas() {
        return page().canvas();
    }

    public <T> T read(Function<Design, T> query) {
        return Ui.get(() -> query.apply(page().design()));
    }

    public IDocument document() {
        return Ui.get(() -> Editors.documentOf(editor.getAdapter(ITextEditor.class)));
    }

    public String text() {
        return Ui.get(document()::get);
    }

    public List<String> nodes() {
        return read(design -> List.copyOf(design.scene().diagram().nodes().keySet()));
    }

    /** Each as {@code a → b}. */
    public List<String> connections() {
        return read(design -> design.scene().arrows().stream()
                .map(arrow -> arrow.id().toString())
                .toList());
    }

    public Diagram.Node node(String name) {
        return figure(name).node();
    }

    public Figure figure(String name) {
        return Wait.forValue(
                "the node " + name, () -> read(design -> design.scene().figure(name)));
    }

    public Arrow arrow(String from, String to) {
        return Wait.forValue(
                from + " → " + to, () -> read(design -> design.scene().arrow(new LinkId(from, to))));
    }

    public Selection selection() {
        return read(Design::selection);
    }

    public Emphasis emphasisOf(String node) {
        return Ui.get(() -> canvas().look().of(node));
    }

    public void waitForAnalysis() {
        Wait.until(
                "the diagram to show the analyzed text",
                () -> read(design -> design.currentInsight()
                        .filter(insight -> insight.analysis()
                                .syntax()
                                .text()
                                .equals(document().get()))
                        .filter(insight ->
                                insight.diagram().equals(design.scene().diagram()))
                        .isPresent()));
    }

    public void waitForText(String expected) {
        Wait.untilAsserted("the network's text", () -> assertThat(text()).isEqualTo(expected));
        waitForAnalysis();
    }

    public void waitForSelection(Selection expected) {
        Wait.untilAsserted("the selection", () -> assertThat(selection()).isEqualTo(expected));
    }

    /** Where on the display an area of the diagram has its middle. */
    public Point at(Box area) {
        return Ui.get(() -> Mouse.centreOf(canvas(), canvas().viewport().toCanvas(area)));
    }

    public Point at(String node) {
        return at(figure(node).nameBox());
    }

    public Point at(String from, String to) {
        return at(arrow(from, to).label().box());
    }

    public Point portOf(String node) {
        return at(Box.around(figure(node).output(), 0));
    }

    /** A place on the canvas, in shares of its width and height. */
    public Point spot(double across, double down) {
        Point size = Ui.get(canvas()::getSize);
        return Mouse.at(canvas(), (int) (size.x * across), (int) (size.y * down));
    }

    public void select(String node) {
        Mouse.click(at(node));
        waitForSelection(Selection.of(node));
    }

    public void select(String from, String to) {
        Mouse.click(at(from, to));
        waitForSelection(Selection.of(new LinkId(from, to)));
    }

    /** Drags an entry of the palette to a place. */
    public void drop(String group, String label, Point place) {
        Stencil stencil = Wait.forValue(
                label + " in the palette",
                () -> Ui.get(() -> page().palette().stencils().stream()
                        .filter(entry ->
                                entry.group().equals(group) && entry.label().equals(label))
                        .findFirst()));
        Box row = Ui.get(() -> page().palette().reveal(stencil));
        int before = nodes().size();
        Mouse.drag(Mouse.at(page().palette(), row.centre().x(), row.centre().y()), place);
        Wait.until("a new node", () -> nodes().size() > before);
        waitForAnalysis();
    }

    public void connect(String from, String to) {
        Mouse.drag(portOf(from), at(to));
        arrow(from, to);
        waitForAnalysis();
    }

    /** Takes up the offer to create the selected node's missing file. */
    public void createFile(String node, String fileName) {
        Link offer = Screen.find(
                "the offer of " + fileName, Link.class, link -> link.getText().contains("Create " + fileName));
        Mouse.click(Mouse.centreOf(offer));
        Wait.until(
                fileName + " to be analyzed",
                () -> read(design -> design.currentInsight()
                        .filter(insight -> insight.sourceFiles().containsKey(node))
                        .isPresent()));
    }

    public void undo() {
        Keyboard.press("Ctrl+Z");
    }

    public void redo() {
        Keyboard.press("Ctrl+Shift+Z");
    }

    /** Clicks the tab {@code Design} or {@code Source}. */
    public void turnTo(String tab) {
        Mouse.click(Ui.get(() -> {
            Rectangle bounds = tabs().getItem(tab.equals("Design") ? 0 : 1).getBounds();
            return Mouse.centreOf(tabs(), bounds);
        }));
        waitForTab(tab);
    }

    public void waitForTab(String tab) {
        Wait.until(
                "the " + tab + " page",
                () -> Ui.get(() -> tabs().getSelection().getText().equals(tab)));
    }

    public Optional<String> objection() {
        return Ui.get(canvas()::objection);
    }

    private CTabFolder tabs() {
        return (CTabFolder) page().getParent().getParent();
    }

    private DesignPage page() {
        return Ui.get(() -> editor.designPage().orElseThrow());
    }
}
