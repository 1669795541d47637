package dev.weir.ui.editor.source;

import java.util.function.Consumer;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;
import org.eclipse.jface.text.ITextInputListener;
import org.eclipse.jface.text.ITextViewer;
import org.jspecify.annotations.Nullable;

/** Follows whichever document a viewer shows. UI thread only. */
public final class DocumentFollower implements ITextInputListener, IDocumentListener {
    private final ITextViewer viewer;
    private final Consumer<DocumentEvent> onChange;

    /** A new document, and the one that is there at the start, are reported as one insertion of all their text. */
    public DocumentFollower(ITextViewer viewer, Consumer<DocumentEvent> onChange) {
        this.viewer = viewer;
        this.onChange = onChange;
    }

    public void start() {
        viewer.addTextInputListener(this);
        inputDocumentChanged(null, viewer.getDocument());
    }

    public void stop() {
        viewer.removeTextInputListener(this);
        inputDocumentAboutToBeChanged(viewer.getDocument(), null);
    }

    @Override
    public void inputDocumentAboutToBeChanged(@Nullable IDocument oldInput, @Nullable IDocument newInput) {
        if (oldInput != null) {
            oldInput.removeDocumentListener(this);
        }
    }

    @Override
    public void inputDocumentChanged(@Nullable IDocument oldInput, @Nullable IDocument newInput) {
        if (newInput != null) {
            newInput.addDocumentListener(this);
            onChange.accept(new DocumentEvent(newInput, 0, 0, newInput.get()));
        }
    }

    @Override
    public void documentAboutToBeChanged(DocumentEvent event) {}

    @Override
    public void documentChanged(DocumentEvent event) {
        onChange.accept(event);
    }
}
