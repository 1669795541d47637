package dev.weir.ui.editor;

import dev.weir.ui.editor.analysis.Analysis;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.part.MultiPageEditorPart;
import org.eclipse.ui.statushandlers.StatusManager;
import org.eclipse.ui.texteditor.ITextEditor;

/** Opens files at a place. UI thread only. */
public final class Editors {
    private Editors() {}

    public static Optional<IEditorPart> open(Path path) {
        try {
            Optional<IFile> file = WeirProjects.fileAt(path);
            return Optional.ofNullable(
                    file.isPresent()
                            ? IDE.openEditor(UiThread.page(), file.get())
                            : IDE.openEditorOnFileStore(
                                    UiThread.page(), EFS.getLocalFileSystem().getStore(path.toUri())));
        } catch (PartInitException e) {
            StatusManager.getManager().handle(e.getStatus(), StatusManager.SHOW);
            return Optional.empty();
        }
    }

    public static void select(Path path, int offset, int length) {
        openText(path).ifPresent(editor -> editor.selectAndReveal(offset, length));
    }

    /** Puts the caret at a line and column, both counted from 1. */
    public static void goTo(Path path, int line, int column) {
        openText(path).ifPresent(editor -> editor.selectAndReveal(offsetOf(documentOf(editor), line, column), 0));
    }

    /** The text of every open file of rules or of a network, saved or not. */
    public static Map<Path, String> openTexts() {
        return Analysis.get().openTexts();
    }

    public static IDocument documentOf(ITextEditor editor) {
        return editor.getDocumentProvider().getDocument(editor.getEditorInput());
    }

    /** Opens a file, and in an editor of several pages turns to the one with the text. */
    public static Optional<ITextEditor> openText(Path path) {
        return open(path).map(editor -> {
            ITextEditor text = Adapters.adapt(editor, ITextEditor.class);
            if (text != null && editor instanceof MultiPageEditorPart pages) {
                pages.setActiveEditor(text);
            }
            return text;
        });
    }

    private static int offsetOf(IDocument document, int line, int column) {
        try {
            IRegion region = document.getLineInformation(Math.max(0, line - 1));
            return region.getOffset() + Math.clamp(column - 1, 0, region.getLength());
        } catch (BadLocationException fileHasShrunk) {
            return document.getLength();
        }
    }
}
