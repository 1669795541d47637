package dev.weir.ui.editor.source;

import dev.weir.epl.Range;
import dev.weir.epl.format.TextEdit;
import dev.weir.ui.editor.LatestRequest;
import dev.weir.ui.editor.StatusLine;
import dev.weir.ui.editor.analysis.SourceFile;
import java.util.List;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.jface.text.source.SourceViewer;
import org.eclipse.swt.graphics.Point;

/** The commands that rewrite an editor's text. */
public final class SourceCommands {
    private final SourceViewer viewer;
    private final LatestRequest formatting;

    public SourceCommands(SourceViewer viewer) {
        this.viewer = viewer;
        this.formatting = new LatestRequest("Formatting", viewer.getTextWidget());
        viewer.setDefaultPrefixes(new String[] {"// ", "//", ""}, IDocument.DEFAULT_CONTENT_TYPE);
    }

    public void format() {
        IDocument document = viewer.getDocument();
        String before = document.get();
        SourceFile.of(document)
                .ifPresent(file -> formatting.submit(0, () -> file.service().format(file.path()), edits -> {
                    if (edits.isEmpty()) {
                        StatusLine.show("Nothing to format.");
                    } else if (document.get().equals(before)) {
                        applyKeepingPlace(edits);
                    }
                }));
    }

    public void toggleComment() {
        Point selection = viewer.getSelectedRange();
        IDocument document = viewer.getDocument();
        Range lines = Documents.wholeLines(document, new Range(selection.x, selection.y));
        List<String> code = Documents.text(document, lines.offset(), lines.length())
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
        boolean commented = !code.isEmpty() && code.stream().allMatch(line -> line.startsWith("//"));
        viewer.doOperation(commented ? ITextOperationTarget.STRIP_PREFIX : ITextOperationTarget.PREFIX);
    }

    private void applyKeepingPlace(List<TextEdit> edits) {
        int topLine = viewer.getTopIndex();
        viewer.setRedraw(false);
        try {
            Documents.apply(viewer.getDocument(), edits);
        } finally {
            viewer.setRedraw(true);
            viewer.setTopIndex(topLine);
        }
    }
}
