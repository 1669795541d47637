package dev.weir.ui.editor.source;

import dev.weir.epl.Range;
import dev.weir.ide.Location;
import dev.weir.ui.editor.LatestRequest;
import dev.weir.ui.editor.analysis.SourceFile;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.reconciler.IReconciler;
import org.eclipse.jface.text.reconciler.IReconcilingStrategy;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModelExtension;
import org.eclipse.jface.text.source.SourceViewer;
import org.eclipse.jface.viewers.ISelectionChangedListener;
import org.jspecify.annotations.Nullable;

/**
 * Shades the uses of the name under the caret. It replaces the Generic Editor's search for equal words, which marks
 * keywords and namesakes too, and in a long file thousands of them.
 */
public final class Occurrences implements IReconciler {
    private static final String ANNOTATION_TYPE = "org.eclipse.ui.genericeditor.text";
    private static final int NEAREST_SHOWN = 100;
    private static final long PAUSE_MS = 200;

    private Annotation[] shown = {};
    private Runnable detach = () -> {};

    @Override
    public void install(ITextViewer textViewer) {
        if (textViewer instanceof SourceViewer viewer) {
            var request = new LatestRequest("Finding occurrences", viewer.getTextWidget());
            var edits = new DocumentFollower(viewer, edit -> request.cancel());
            ISelectionChangedListener caretMoved =
                    event -> SourceFile.of(viewer.getDocument()).ifPresent(file -> {
                        int caret = viewer.getSelectedRange().x;
                        request.submit(PAUSE_MS, () -> nearest(file, caret), uses -> show(viewer, uses));
                    });
            viewer.addPostSelectionChangedListener(caretMoved);
            edits.start();
            detach = () -> {
                viewer.removePostSelectionChangedListener(caretMoved);
                edits.stop();
                request.cancel();
                show(viewer, List.of());
            };
        }
    }

    @Override
    public void uninstall() {
        detach.run();
    }

    @Override
    public @Nullable IReconcilingStrategy getReconcilingStrategy(String contentType) {
        return null;
    }

    private static List<Range> nearest(SourceFile file, int caret) {
        return file.service().references(file.path(), caret).stream()
                .filter(use -> use.file().equals(file.path()))
                .map(Location::range)
                .sorted(Comparator.comparingInt(range -> Math.abs(range.offset() - caret)))
                .limit(NEAREST_SHOWN)
                .toList();
    }

    private void show(SourceViewer viewer, List<Range> uses) {
        if (viewer.getAnnotationModel() instanceof IAnnotationModelExtension model) {
            Map<Annotation, Position> added = new HashMap<>();
            uses.forEach(use ->
                    added.put(new Annotation(ANNOTATION_TYPE, false, null), new Position(use.offset(), use.length())));
            model.replaceAnnotations(shown, added);
            shown = added.keySet().toArray(Annotation[]::new);
        }
    }
}
