package dev.weir.ui.designer.panels;

import dev.weir.ide.design.Diagram;
import dev.weir.ide.design.Insight;
import dev.weir.ide.design.Selection;
import dev.weir.ide.design.Sheet;
import dev.weir.ide.design.Sheets;
import dev.weir.ui.designer.model.Design;
import dev.weir.ui.designer.model.Gestures;
import dev.weir.ui.editor.UiThread;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** Shows the {@link Sheet} of whatever is selected. Its widgets stay while they can, so that typing is not disturbed. */
public final class PropertiesPanel extends ScrolledComposite {
    private static final int MOST_PROBLEMS = 3;
    private static final int FIXED_NOTES = 4;
    private static final Sheet NOTHING = new Sheet(
            "Nothing selected",
            "Select a node or a connection to see its settings.\n\n"
                    + "To connect two nodes, drag from the dot on the right of one to the other.\n\n"
                    + "Right-click for all commands and their keys.",
            List.of(),
            List.of());

    private final Design design;
    private final Control diagram;
    private final Composite content;
    private final Note title;
    private final Note errors;
    private final Note warnings;
    private final Note help;
    private final List<FieldEditor> editors = new ArrayList<>();
    private boolean stale;

    /** @param diagram where Escape takes the focus */
    public PropertiesPanel(Composite parent, Design design, Control diagram) {
        super(parent, SWT.V_SCROLL);
        this.design = design;
        this.diagram = diagram;
        content = new Composite(this, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(10, 10).spacing(0, 3).applyTo(content);
        title = new Note(content);
        errors = new Note(content);
        warnings = new Note(content);
        help = new Note(content);
        setContent(content);
        setShowFocusedControl(true);
        addListener(SWT.Resize, event -> fitContent());
        design.onChange(this::updateSoon);
        updateSoon();
    }

    @Override
    public boolean setFocus() {
        return !editors.isEmpty() && editors.getFirst().input().setFocus();
    }

    /** Not at once: the change may come from a field that the update disposes of. */
    private void updateSoon() {
        if (!stale) {
            stale = true;
            UiThread.later(this, () -> {
                stale = false;
                show(sheet());
            });
        }
    }

    private Sheet sheet() {
        Selection selection = design.selection();
        Diagram shown = design.scene().diagram();
        if (selection.size() > 1) {
            return new Sheet(
                    selection.size() + " selected", "Move, copy or delete them together.", List.of(), List.of());
        }
        Optional<Insight> insight = design.insight();
        return insight.flatMap(known -> selection
                        .onlyNode()
                        .flatMap(shown::node)
                        .flatMap(node -> design.syntax().map(syntax -> Sheets.of(node, syntax, known)))
                        .or(() -> selection.onlyLink().flatMap(shown::link).map(link -> Sheets.of(link, known))))
                .orElse(NOTHING);
    }

    private void show(Sheet sheet) {
        title.show(sheet.title(), Note.Tone.HEADING);
        errors.show(messages(sheet, true), Note.Tone.ERROR);
        warnings.show(messages(sheet, false), Note.Tone.WARNING);
        help.show(sheet.help(), Note.Tone.QUIET);
        List<Sheet.Field> fields = sheet.fields();
        if (fields.size() == editors.size()
                && IntStream.range(0, fields.size())
                        .allMatch(i -> editors.get(i).canShow(fields.get(i)))) {
            IntStream.range(0, fields.size()).forEach(i -> editors.get(i).show(fields.get(i)));
        } else {
            replaceEditors(fields);
        }
        fitContent();
    }

    private void replaceEditors(List<Sheet.Field> fields) {
        List<Control> children = List.of(content.getChildren());
        children.subList(FIXED_NOTES, children.size()).forEach(Control::dispose);
        editors.clear();
        fields.forEach(field -> editors.add(new FieldEditor(content, field, this::commit, diagram::forceFocus)));
        content.setTabList(editors.stream().map(FieldEditor::input).toArray(Control[]::new));
        setOrigin(0, 0);
    }

    private boolean commit(Sheet.Field field, String value) {
        return new Gestures(design)
                .rewrite("Set " + field.label(), draft -> field.edit().apply(draft, value));
    }

    private void fitContent() {
        int width = getClientArea().width;
        content.setSize(width, Math.max(getClientArea().height, content.computeSize(width, SWT.DEFAULT, true).y));
        content.layout(true);
    }

    private static String messages(Sheet sheet, boolean ofErrors) {
        List<String> messages = sheet.problems().stream()
                .filter(problem -> problem.error() == ofErrors)
                .map(Diagram.Problem::message)
                .toList();
        String shown = messages.stream().limit(MOST_PROBLEMS).collect(Collectors.joining("\n"));
        return messages.size() > MOST_PROBLEMS ? shown + "\nand " + (messages.size() - MOST_PROBLEMS) + " more" : shown;
    }
}
