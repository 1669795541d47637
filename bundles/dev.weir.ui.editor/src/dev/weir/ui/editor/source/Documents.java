package dev.weir.ui.editor.source;

import dev.weir.epl.Range;
import dev.weir.epl.format.TextEdit;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.Region;
import org.eclipse.text.edits.MultiTextEdit;
import org.eclipse.text.edits.ReplaceEdit;
import org.eclipse.text.undo.DocumentUndoManagerRegistry;
import org.eclipse.text.undo.IDocumentUndoManager;

/** Reads and edits Eclipse's documents in the language service's terms. */
public final class Documents {
    private Documents() {}

    /** Applies the edits as one step to undo. */
    public static void apply(IDocument document, List<TextEdit> edits) {
        IDocumentUndoManager undo = DocumentUndoManagerRegistry.getDocumentUndoManager(document);
        Optional.ofNullable(undo).ifPresent(IDocumentUndoManager::beginCompoundChange);
        try {
            toEclipse(edits).apply(document, MultiTextEdit.NONE);
        } catch (BadLocationException e) {
            throw new IllegalArgumentException("The edits were made for another text", e);
        } finally {
            Optional.ofNullable(undo).ifPresent(IDocumentUndoManager::endCompoundChange);
        }
    }

    public static MultiTextEdit toEclipse(List<TextEdit> edits) {
        var all = new MultiTextEdit();
        edits.forEach(edit ->
                all.addChild(new ReplaceEdit(edit.range().offset(), edit.range().length(), edit.text())));
        return all;
    }

    /** The name around an offset; empty if there is none. */
    public static IRegion wordAt(IDocument document, int offset) {
        int start = offset;
        while (isInWord(document, start - 1)) {
            start--;
        }
        int end = offset;
        while (isInWord(document, end)) {
            end++;
        }
        return new Region(start, end - start);
    }

    /** From the start of a range's first line to the start of the line after its last. */
    public static Range wholeLines(IDocument document, Range range) {
        try {
            int start = document.getLineInformationOfOffset(range.offset()).getOffset();
            int lastLine = document.getLineOfOffset(Math.max(range.offset(), range.end() - 1));
            return new Range(start, document.getLineOffset(lastLine) + document.getLineLength(lastLine) - start);
        } catch (BadLocationException e) {
            throw new IllegalArgumentException(range + " lies outside the text", e);
        }
    }

    /** The text of a range; empty if the document has become too short for it. */
    public static String text(IDocument document, int offset, int length) {
        try {
            return document.get(offset, length);
        } catch (BadLocationException outside) {
            return "";
        }
    }

    private static boolean isInWord(IDocument document, int offset) {
        return text(document, offset, 1).matches("[\\p{L}\\p{N}_]");
    }
}
