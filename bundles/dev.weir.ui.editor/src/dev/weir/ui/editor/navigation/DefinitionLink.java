package dev.weir.ui.editor.navigation;

import dev.weir.ide.Language;
import dev.weir.ide.Location;
import dev.weir.ui.editor.Background;
import dev.weir.ui.editor.Editors;
import dev.weir.ui.editor.StatusLine;
import dev.weir.ui.editor.UiThread;
import dev.weir.ui.editor.analysis.SourceFile;
import dev.weir.ui.editor.source.Documents;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.hyperlink.AbstractHyperlinkDetector;
import org.eclipse.jface.text.hyperlink.IHyperlink;
import org.jspecify.annotations.Nullable;

/** A name under Ctrl and the pointer. Where it leads is looked up on the click, in the background. */
public record DefinitionLink(SourceFile file, IRegion word) implements IHyperlink {
    public static void follow(SourceFile file, int offset) {
        Background.run(
                "Finding a definition",
                monitor -> file.service().definition(file.path(), offset).stream()
                        .findFirst()
                        .ifPresentOrElse(
                                found -> UiThread.later(() -> show(found)),
                                () -> StatusLine.showError("Nothing here has a definition in this project.")));
    }

    static void show(Location location) {
        Editors.select(
                location.file(), location.range().offset(), location.range().length());
    }

    @Override
    public IRegion getHyperlinkRegion() {
        return word;
    }

    @Override
    public String getTypeLabel() {
        return "Weir definition";
    }

    @Override
    public String getHyperlinkText() {
        return "Open Definition";
    }

    @Override
    public void open() {
        follow(file, word.getOffset());
    }

    /** Is asked in every Generic Editor, and answers in Weir's files. */
    public static final class Detector extends AbstractHyperlinkDetector {
        @Override
        public IHyperlink @Nullable [] detectHyperlinks(ITextViewer viewer, IRegion region, boolean several) {
            IRegion word = Documents.wordAt(viewer.getDocument(), region.getOffset());
            return SourceFile.of(viewer.getDocument())
                    .filter(file -> Language.isSource(file.path()) && word.getLength() > 0)
                    .map(file -> new IHyperlink[] {new DefinitionLink(file, word)})
                    .orElse(null);
        }
    }
}
