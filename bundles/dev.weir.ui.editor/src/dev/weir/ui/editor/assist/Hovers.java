package dev.weir.ui.editor.assist;

import dev.weir.ide.Hover;
import dev.weir.ui.editor.analysis.SourceFile;
import dev.weir.ui.editor.source.Documents;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.ITextHoverExtension;
import org.eclipse.jface.text.ITextViewer;
import org.jspecify.annotations.Nullable;

/** Says what the name under the pointer is. Eclipse asks for the region on the UI thread, and for the text off it. */
public final class Hovers implements ITextHover, ITextHoverExtension {
    @Override
    public IRegion getHoverRegion(ITextViewer viewer, int offset) {
        return Documents.wordAt(viewer.getDocument(), offset);
    }

    @Override
    @SuppressWarnings("deprecation") // The only method that the interface requires.
    public @Nullable String getHoverInfo(ITextViewer viewer, IRegion region) {
        return SourceFile.of(viewer.getDocument())
                .flatMap(file -> file.service().hover(file.path(), region.getOffset()))
                .map(Hover::markdown)
                .orElse(null);
    }

    @Override
    public IInformationControlCreator getHoverControlCreator() {
        return NoteControl.CREATOR;
    }
}
