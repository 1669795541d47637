package dev.weir.ui.editor.source;

import dev.weir.epl.Range;
import dev.weir.ui.editor.LatestRequest;
import dev.weir.ui.editor.analysis.SourceFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.reconciler.IReconciler;
import org.eclipse.jface.text.reconciler.IReconcilingStrategy;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.projection.ProjectionAnnotation;
import org.eclipse.jface.text.source.projection.ProjectionAnnotationModel;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.jspecify.annotations.Nullable;

/** Keeps an editor's folds current. A fold that has only moved is left alone, so it stays collapsed. */
public final class Folding implements IReconciler {
    private static final long PAUSE_MS = 400;

    private @Nullable DocumentFollower follower;

    @Override
    public void install(ITextViewer viewer) {
        if (viewer instanceof ProjectionViewer projection) {
            var request = new LatestRequest("Finding folds", viewer.getTextWidget());
            follower = new DocumentFollower(
                    viewer,
                    edit -> SourceFile.of(edit.getDocument())
                            .ifPresent(file -> request.submit(
                                    PAUSE_MS,
                                    () -> file.service().folding(file.path()),
                                    folds -> show(projection, folds))));
            follower.start();
        }
    }

    @Override
    public void uninstall() {
        if (follower != null) {
            follower.stop();
        }
    }

    @Override
    public @Nullable IReconcilingStrategy getReconcilingStrategy(String contentType) {
        return null;
    }

    private static void show(ProjectionViewer viewer, List<Range> folds) {
        ProjectionAnnotationModel model = viewer.getProjectionAnnotationModel();
        if (model == null) {
            return;
        }
        Set<Range> missing = new HashSet<>();
        folds.forEach(fold -> missing.add(Documents.wholeLines(viewer.getDocument(), fold)));
        List<Annotation> gone = new ArrayList<>();
        model.getAnnotationIterator().forEachRemaining(annotation -> {
            Position position = model.getPosition(annotation);
            if (position == null || !missing.remove(new Range(position.getOffset(), position.getLength()))) {
                gone.add(annotation);
            }
        });
        Map<Annotation, Position> added = new HashMap<>();
        missing.forEach(fold -> added.put(new ProjectionAnnotation(), new Position(fold.offset(), fold.length())));
        model.modifyAnnotations(gone.toArray(Annotation[]::new), added, null);
    }
}
