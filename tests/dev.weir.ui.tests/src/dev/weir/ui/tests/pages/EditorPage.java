package dev.weir.ui.tests.pages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.ui.editor.Editors;
import dev.weir.ui.tests.driver.Keyboard;
import dev.weir.ui.tests.driver.Mouse;
import dev.weir.ui.tests.driver.Screen;
import dev.weir.ui.tests.driver.Screenshots;
import dev.weir.ui.tests.driver.TestProject;
import dev.weir.ui.tests.driver.Ui;
import dev.weir.ui.tests.driver.Wait;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.ITextViewerExtension5;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.jface.text.source.SourceViewer;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.ui.texteditor.ITextEditor;

/** A text editor, worked with the mouse and keys. In a place such as {@code "sum(pr|ice)"} the bar is the caret. */
public final class EditorPage {
    private static final int PICTURE_WIDTH = 1_000;

    private final ITextEditor editor;
    private final SourceViewer viewer;

    private EditorPage(ITextEditor editor) {
        this.editor = editor;
        this.viewer = (SourceViewer) Ui.get(() -> editor.getAdapter(ITextViewer.class));
    }

    public static EditorPage open(TestProject project, String path) {
        if (Screenshots.enabled()) {
            project.reveal(path);
        }
        var page = new EditorPage(
                Ui.get(() -> Editors.openText(project.folder().resolve(path)).orElseThrow()));
        page.focus();
        return page;
    }

    /** Waits until the active editor shows the file of this name. */
    public static EditorPage active(String fileName) {
        return new EditorPage(Wait.forValue(
                "an active editor on " + fileName,
                () -> Ui.get(() -> Optional.ofNullable(Ui.page().getActiveEditor())
                        .filter(part -> part.getEditorInput().getName().equals(fileName))
                        .map(part -> Adapters.adapt(part, ITextEditor.class)))));
    }

    public SourceViewer viewer() {
        return viewer;
    }

    public String text() {
        return Ui.get(() -> viewer.getDocument().get());
    }

    public String selection() {
        return Ui.get(() -> ((ITextSelection) viewer.getSelection()).getText());
    }

    /** The caret's line, with a bar at the caret. */
    public String caretLine() {
        int caret = Ui.get(() -> viewer.getSelectedRange().x);
        String marked =
                new StringBuilder(text()).insert(caret, '|').append('\n').toString();
        return marked.substring(marked.lastIndexOf('\n', caret) + 1, marked.indexOf('\n', caret));
    }

    public EditorPage caretAt(String place) {
        return select(offsetOf(place), 0);
    }

    public EditorPage caretAtEnd() {
        return select(text().length(), 0);
    }

    public EditorPage select(String text) {
        return select(offsetOf(text), text.length());
    }

    /** Types over the first occurrence of a text. */
    public void replace(String text, String replacement) {
        select(text);
        Keyboard.type(replacement);
    }

    public void save() {
        Keyboard.press("Ctrl+S");
        Wait.until("the editor to be saved", () -> !Ui.get(editor::isDirty));
    }

    public Point pointAt(String place) {
        int offset = offsetOf(place);
        int shown = Ui.get(() -> ((ITextViewerExtension5) viewer).modelOffset2WidgetOffset(offset));
        return Mouse.centreOf(widget(), Ui.get(() -> widget().getTextBounds(shown, shown)));
    }

    /**
     * Rests the pointer on a place until a hover with the given words opens. One rest asks for a hover once, and a key
     * or a change of focus cancels it, so the pointer is moved again now and then.
     */
    public void hoverUntil(String place, String words) {
        Runnable rest = () -> {
            Mouse.moveTo(Mouse.at(Ui.get(this::widget), 1, 1));
            Mouse.moveTo(pointAt(place));
        };
        Wait.repeatedly("a hover", rest, () -> assertThat(Screen.popupText()).contains(words));
    }

    /** Empty for the plain colour. */
    public Optional<RGB> colourAt(String place) {
        int offset = offsetOf(place);
        return Ui.get(() -> Optional.ofNullable(widget().getStyleRangeAtOffset(offset))
                .map(style -> style.foreground)
                .map(Color::getRGB));
    }

    public RGB background() {
        return Ui.get(() -> widget().getBackground().getRGB());
    }

    /** The texts that are underlined as errors. */
    public List<String> errors() {
        return annotated(".error");
    }

    /** The texts that are shaded as uses of the name under the caret. */
    public List<String> occurrences() {
        return annotated(".genericeditor.text");
    }

    private List<String> annotated(String typeSuffix) {
        return Ui.get(() -> {
            List<String> underlined = new ArrayList<>();
            IAnnotationModel model = viewer.getAnnotationModel();
            for (Iterator<Annotation> all = model.getAnnotationIterator(); all.hasNext(); ) {
                Annotation annotation = all.next();
                Position position = model.getPosition(annotation);
                if (annotation.getType().endsWith(typeSuffix) && position != null) {
                    underlined.add(viewer.getDocument().get(position.getOffset(), position.getLength()));
                }
            }
            return underlined;
        });
    }

    public void waitForErrors(String... underlined) {
        Wait.untilAsserted("the errors", () -> assertThat(errors()).containsExactlyInAnyOrder(underlined));
    }

    public void waitForSelection(String expected) {
        Wait.untilAsserted("the selection", () -> assertThat(selection()).isEqualTo(expected));
    }

    public void waitForText(String part) {
        Wait.untilAsserted("the editor's text", () -> assertThat(text()).contains(part));
    }

    /** Saves a picture of the top of the editor, with whatever lies over it. */
    public void picture(String name, int height) {
        Screenshots.save(name, Ui.get(() -> {
            Point corner = viewer.getControl().toDisplay(0, 0);
            return new Rectangle(
                    corner.x,
                    corner.y,
                    Math.min(PICTURE_WIDTH, viewer.getControl().getSize().x),
                    height);
        }));
    }

    public void focus() {
        Wait.until(
                "the focus in the editor",
                () -> Ui.get(() -> {
                    Ui.page().activate(Ui.page().findEditor(editor.getEditorInput()));
                    widget().setFocus();
                    return widget().isFocusControl();
                }));
    }

    private EditorPage select(int offset, int length) {
        focus();
        Ui.run(() -> editor.selectAndReveal(offset, length));
        return this;
    }

    private StyledText widget() {
        return viewer.getTextWidget();
    }

    private int offsetOf(String place) {
        int start = text().indexOf(place.replace("|", ""));
        assertThat(start).as("the place of '%s' in:%n%s", place, text()).isNotNegative();
        return start + Math.max(0, place.indexOf('|'));
    }
}
