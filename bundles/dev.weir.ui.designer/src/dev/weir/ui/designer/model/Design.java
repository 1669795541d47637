package dev.weir.ui.designer.model;

import dev.weir.epl.Diagnostic;
import dev.weir.epn.syntax.NetworkSyntax;
import dev.weir.ide.design.Diagram;
import dev.weir.ide.design.Diagrams;
import dev.weir.ide.design.Insight;
import dev.weir.ide.design.Placement;
import dev.weir.ide.design.Selection;
import dev.weir.ide.design.edit.Draft;
import dev.weir.ide.design.edit.EditRefused;
import dev.weir.ide.design.edit.Replacement;
import dev.weir.ide.design.scene.Scene;
import dev.weir.ui.editor.LatestRequest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.eclipse.core.commands.operations.IUndoContext;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;
import org.eclipse.swt.widgets.Control;
import org.jspecify.annotations.Nullable;

/**
 * One open network: the scene that its document and its placement give, and what is selected in it. UI thread only.
 *
 * <p>The document is the only source of the network. Whoever changes it, the scene follows, and it stays as it was
 * while the text does not parse.
 */
public final class Design {
    private static final int TYPING_PAUSE_MS = 200;

    private record Reading(NetworkSyntax syntax, Placement additions) {}

    private final Path file;
    private final IDocument document;
    private final Control owner;
    private final BooleanSupplier mayEdit;
    private final History history;
    private final LatestRequest reader;
    private final Analyst analyst;
    private final List<Runnable> listeners = new ArrayList<>();

    private Sidecar sidecar;
    private Placement placement;
    private Scene scene = Scene.EMPTY;
    private Selection selection = Selection.NONE;
    private @Nullable NetworkSyntax lastGood;
    private @Nullable Diagnostic syntaxError;
    private @Nullable Insight insight;
    private String refusal = "";

    /** The text that is being read and laid out, if any. */
    private @Nullable String inHand;

    /** The placement without the user's unsaved moves: the layout file's, and ELK's for the nodes that it lacks. */
    private Placement unmoved;

    /**
     * @param owner the control that shows the design
     * @param mayEdit asked before each edit; it may check the file out, or tell the user that it is read-only
     */
    public Design(Path file, IDocument document, Control owner, BooleanSupplier mayEdit) {
        this.file = file;
        this.document = document;
        this.owner = owner;
        this.mayEdit = mayEdit;
        sidecar = Sidecar.read(file);
        placement = sidecar.placement();
        unmoved = placement;
        history = new History(document, this::restore);
        reader = new LatestRequest("Reading " + file.getFileName(), owner);
        analyst = new Analyst(file, owner, this::learn);
        var follower = new IDocumentListener() {
            @Override
            public void documentAboutToBeChanged(DocumentEvent event) {}

            @Override
            public void documentChanged(DocumentEvent event) {
                reread(owner.isVisible() ? 0 : TYPING_PAUSE_MS);
            }
        };
        document.addDocumentListener(follower);
        owner.addDisposeListener(event -> {
            document.removeDocumentListener(follower);
            history.dispose();
        });
    }

    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    public Path file() {
        return file;
    }

    public Scene scene() {
        return scene;
    }

    public Placement placement() {
        return placement;
    }

    public Selection selection() {
        return selection;
    }

    /** The last text that parsed. Empty until one has been read. */
    public Optional<NetworkSyntax> syntax() {
        return Optional.ofNullable(lastGood);
    }

    public Optional<Diagnostic> syntaxError() {
        return Optional.ofNullable(syntaxError);
    }

    /** The latest analysis, which may be of an earlier text. */
    public Optional<Insight> insight() {
        return Optional.ofNullable(insight);
    }

    /** The analysis of the text that is shown, once there is one. */
    public Optional<Insight> currentInsight() {
        return insight()
                .filter(known ->
                        lastGood != null && known.analysis().syntax().text().equals(lastGood.text()));
    }

    /** Why the last gesture was not carried out, or empty. */
    public String refusal() {
        return refusal;
    }

    public Optional<String> layoutFault() {
        return sidecar.fault();
    }

    public IUndoContext undoContext() {
        return history.context();
    }

    public void select(Selection next) {
        if (!next.equals(selection) || !refusal.isEmpty()) {
            selection = next;
            refuse("");
        }
    }

    public void refuse(String reason) {
        refusal = reason;
        listeners.forEach(Runnable::run);
    }

    /** The document's text, to build an edit on. Refused while it has a syntax error. */
    public Draft draft() {
        String text = document.get();
        return lastGood != null && lastGood.text().equals(text) ? Draft.of(lastGood) : Draft.of(text);
    }

    /** Carries out a gesture as one undoable step, or shows why it cannot be. */
    public boolean edit(String label, Function<Draft, Change> gesture) {
        try {
            Change change = gesture.apply(draft());
            if (!change.draft().steps().isEmpty() && !mayEdit.getAsBoolean()) {
                throw new EditRefused("The file is read-only.");
            }
            record(label, change.draft().steps(), change.placement());
            selection = change.selection();
            reader.cancel();
            accept(change.draft().syntax());
            return true;
        } catch (EditRefused refused) {
            refuse(String.valueOf(refused.getMessage()));
            return false;
        }
    }

    /** Moves nodes, as one undoable step. The text is not touched, so this works even while it has an error. */
    public void arrange(String label, Placement next) {
        record(label, List.of(), next);
        rebuild();
    }

    /** Whether nodes have been moved since the last save. */
    public boolean hasUnsavedMoves() {
        return !ofShownNodes(placement).equals(ofShownNodes(unmoved));
    }

    /** Whether the user has ever placed a node. Until then there is no layout file. */
    public boolean isArranged() {
        return hasUnsavedMoves() || !sidecar.placement().corners().isEmpty();
    }

    /** Writes the positions, if the user has arranged anything. */
    public void savePlacement() throws IOException, CoreException {
        if (isArranged() && !scene.figures().isEmpty()) {
            sidecar = sidecar.write(syntaxError == null ? ofShownNodes(placement) : placement);
            unmoved = placement;
            refuse("");
        }
    }

    /** Catches up with the document and the project. To be called when the design comes into view. */
    public void refresh() {
        if (!document.get().equals(inHand)) {
            reread(0);
        }
    }

    private Placement ofShownNodes(Placement all) {
        return all.restrictedTo(scene.diagram().nodes().keySet());
    }

    private void record(String label, List<Replacement> steps, Placement next) {
        if (!steps.isEmpty() || !next.equals(placement)) {
            history.record(label, steps, placement, next);
            placement = next;
        }
        refusal = "";
    }

    private void restore(Placement earlier) {
        placement = new Placement(placement.with(earlier.corners()).corners(), earlier.expanded());
        refusal = "";
        rebuild();
    }

    /** New nodes are placed only while the design is in view, so that a half-typed one is not pinned down. */
    private void reread(int delayMs) {
        String text = document.get();
        Placement known = placement;
        Diagram shown = scene.diagram();
        NetworkSyntax fallback = lastGood;
        boolean inView = delayMs == 0;
        inHand = inView ? text : null;
        reader.submit(
                delayMs,
                () -> {
                    NetworkSyntax syntax =
                            fallback != null && fallback.text().equals(text) ? fallback : NetworkSyntax.parse(text);
                    Diagram next =
                            Diagrams.outline(syntax.errors().isEmpty() || fallback == null ? syntax : fallback, shown);
                    Placement inherited = known.followingRenames(shown, next);
                    Placement all = inView ? inherited.with(AutoLayout.newcomers(next, inherited)) : known;
                    return new Reading(syntax, all.without(known.corners().keySet()));
                },
                reading -> {
                    placement = placement.filledFrom(reading.additions);
                    unmoved = unmoved.filledFrom(reading.additions);
                    accept(reading.syntax);
                });
    }

    private void accept(NetworkSyntax syntax) {
        inHand = null;
        syntaxError = syntax.errors().stream().findFirst().orElse(null);
        if (syntaxError == null || lastGood == null) {
            lastGood = syntax;
        }
        analyst.analyze(lastGood.text());
        rebuild();
    }

    private void learn(Insight learnt) {
        insight = learnt;
        rebuild();
    }

    private void rebuild() {
        if (lastGood != null) {
            Diagram diagram = Diagrams.outline(lastGood, insight == null ? Diagram.EMPTY : insight.diagram());
            if (placement.corners().keySet().containsAll(diagram.nodes().keySet())) {
                scene = Scene.of(diagram, placement);
                selection = selection.within(diagram);
            } else if (owner.isVisible()) {
                refresh();
            }
        }
        listeners.forEach(Runnable::run);
    }
}
