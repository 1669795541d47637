package dev.weir.ui.editor.playground;

import dev.weir.api.EventType;
import dev.weir.embed.playground.Playground;
import dev.weir.embed.playground.ScriptLines;
import dev.weir.ui.editor.LatestRequest;
import dev.weir.ui.editor.Remembered;
import dev.weir.ui.editor.UiThread;
import dev.weir.ui.editor.widgets.Actions;
import dev.weir.ui.editor.widgets.Forms;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.text.Document;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.jface.text.TextViewer;
import org.eclipse.jface.text.TextViewerUndoManager;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Link;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.dialogs.ElementListSelectionDialog;
import org.osgi.service.prefs.Preferences;

/** The playground's input. The workspace remembers it for each rules file. */
final class ScriptPane {
    private static final String HINT = """
            // One step a line, such as:
            //   Type {name: value}
            //   +10 sec
            """;

    private final Preferences remembered = Remembered.about("playground");
    private final Supplier<Optional<Playground>> playground;
    private final Composite pane;
    private final TextViewer viewer;
    private final LatestRequest findingTypes;
    private Optional<Path> file = Optional.empty();

    ScriptPane(Composite parent, Supplier<Optional<Playground>> playground, Runnable onEdit) {
        this.playground = playground;
        pane = Forms.grid(parent, 1);
        var links = Forms.wide(new Link(pane, SWT.NONE));
        links.setText(
                "Input:  <a href=\"event\">add an event</a>, <a href=\"time\">time</a> or <a href=\"file\">a file</a>");
        links.addListener(SWT.Selection, event -> add(event.text));
        viewer = new TextViewer(pane, SWT.BORDER | SWT.MULTI | SWT.V_SCROLL | SWT.H_SCROLL);
        viewer.setDocument(new Document());
        var undo = new TextViewerUndoManager(100);
        viewer.setUndoManager(undo);
        viewer.activatePlugins();
        StyledText text = viewer.getTextWidget();
        GridDataFactory.fillDefaults().hint(0, 0).grab(true, true).applyTo(text);
        text.setFont(JFaceResources.getTextFont());
        text.setMargins(4, 4, 4, 4);
        text.setEnabled(false);
        text.addModifyListener(event -> {
            file.ifPresent(path -> remembered.put(path.toString(), text()));
            UiThread.later(text, onEdit);
        });
        text.addDisposeListener(event -> Remembered.save(remembered));
        findingTypes = new LatestRequest("Finding event types", text);
    }

    /** Lets the Edit menu's Undo and Redo reach this text. */
    void connect(IActionBars bars) {
        bars.setGlobalActionHandler(
                ActionFactory.UNDO.getId(), Actions.of("Undo", () -> viewer.doOperation(ITextOperationTarget.UNDO)));
        bars.setGlobalActionHandler(
                ActionFactory.REDO.getId(), Actions.of("Redo", () -> viewer.doOperation(ITextOperationTarget.REDO)));
    }

    void showFor(Optional<Path> rules) {
        if (!file.equals(rules)) {
            file = rules;
            viewer.getDocument()
                    .set(rules.map(path -> remembered.get(path.toString(), HINT))
                            .orElse(""));
            viewer.resetPlugins();
            viewer.getTextWidget().setEnabled(rules.isPresent());
        }
    }

    String text() {
        return viewer.getDocument().get();
    }

    void setFocus() {
        if (!viewer.getTextWidget().setFocus()) {
            pane.setFocus();
        }
    }

    private void add(String what) {
        playground.get().ifPresent(rules -> {
            switch (what) {
                case "time" -> append("+1 sec");
                case "event" -> chooseType(rules, type -> append(ScriptLines.event(type)));
                default -> chooseType(rules, type -> chooseFile(rules, type));
            }
        });
    }

    private void chooseType(Playground rules, Consumer<EventType> then) {
        findingTypes.submit(0, rules::eventTypes, types -> {
            if (types.size() == 1) {
                then.accept(types.getFirst());
                return;
            }
            var dialog = new ElementListSelectionDialog(pane.getShell(), new LabelProvider());
            dialog.setTitle("Event Type");
            dialog.setMessage("The type of the events:");
            dialog.setEmptyListMessage("The rules declare no event type.");
            dialog.setHelpAvailable(false);
            dialog.setElements(types.toArray());
            if (dialog.open() == Window.OK) {
                then.accept((EventType) dialog.getFirstResult());
            }
        });
    }

    private void chooseFile(Playground rules, EventType type) {
        var dialog = new FileDialog(pane.getShell(), SWT.OPEN);
        dialog.setText("Events of " + type.name());
        dialog.setFilterPath(rules.folder().toString());
        dialog.setFilterNames(new String[] {"CSV, JSON and JSON Lines", "All files"});
        dialog.setFilterExtensions(new String[] {"*.csv;*.tsv;*.json;*.jsonl", "*"});
        Optional.ofNullable(dialog.open())
                .ifPresent(chosen -> append(ScriptLines.file(type, Path.of(chosen), rules.folder())));
    }

    private void append(String line) {
        StyledText text = viewer.getTextWidget();
        text.append((text().isEmpty() || text().endsWith("\n") ? "" : "\n") + line + "\n");
        text.setSelection(text.getCharCount());
        text.setFocus();
    }
}
