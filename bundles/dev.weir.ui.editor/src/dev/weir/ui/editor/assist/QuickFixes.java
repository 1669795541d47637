package dev.weir.ui.editor.assist;

import dev.weir.ide.QuickFix;
import dev.weir.ui.editor.Editors;
import dev.weir.ui.editor.StatusLine;
import dev.weir.ui.editor.WeirProjects;
import dev.weir.ui.editor.WeirUi;
import dev.weir.ui.editor.analysis.FileProblems;
import dev.weir.ui.editor.source.Documents;
import org.eclipse.core.resources.IMarker;
import org.eclipse.swt.graphics.Image;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.IMarkerResolution2;
import org.eclipse.ui.IMarkerResolutionGenerator2;
import org.jspecify.annotations.Nullable;

/** Offers a problem's fixes in its hover, on Ctrl+1 and in the Problems view. */
public final class QuickFixes implements IMarkerResolutionGenerator2 {
    @Override
    public boolean hasResolutions(IMarker marker) {
        return getResolutions(marker).length > 0;
    }

    @Override
    public IMarkerResolution[] getResolutions(IMarker marker) {
        return FileProblems.shownOn(marker.getResource()).stream()
                .flatMap(problems -> problems.fixesFor(marker).stream().map(fix -> new Resolution(problems, fix)))
                .toArray(IMarkerResolution[]::new);
    }

    private record Resolution(FileProblems problems, QuickFix fix) implements IMarkerResolution2 {
        @Override
        public String getLabel() {
            return fix.title();
        }

        @Override
        public @Nullable String getDescription() {
            return null;
        }

        @Override
        public Image getImage() {
            return WeirUi.image(QuickFixes.class, "fix");
        }

        @Override
        public void run(IMarker marker) {
            Editors.openText(WeirProjects.pathOf(problems.file()))
                    .map(Editors::documentOf)
                    .ifPresent(document -> {
                        if (document.get().equals(problems.text())) {
                            Documents.apply(document, fix.edits());
                        } else {
                            StatusLine.showError("The file has changed since this fix was offered. Ask for it again.");
                        }
                    });
        }
    }
}
