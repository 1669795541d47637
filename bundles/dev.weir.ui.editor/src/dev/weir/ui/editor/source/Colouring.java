package dev.weir.ui.editor.source;

import dev.weir.ide.Highlight;
import dev.weir.ide.Language;
import dev.weir.ide.LanguageService;
import dev.weir.ui.editor.LatestRequest;
import dev.weir.ui.editor.analysis.SourceFile;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.ITextViewerExtension2;
import org.eclipse.jface.text.ITypedRegion;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.TextPresentation;
import org.eclipse.jface.text.presentation.IPresentationDamager;
import org.eclipse.jface.text.presentation.IPresentationRepairer;
import org.eclipse.jface.text.presentation.PresentationReconciler;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.jspecify.annotations.Nullable;

/**
 * Colours an editor from two layers, both worked out in the background: tokens at once, and the meaning of names when
 * typing pauses. The UI thread only paints.
 */
public final class Colouring extends PresentationReconciler {
    private static final long PAUSE_MS = 200;

    private final HighlightLayer tokens = new HighlightLayer();
    private final HighlightLayer names = new HighlightLayer();
    private @Nullable DocumentFollower follower;

    @Override
    public void install(ITextViewer viewer) {
        var painter = new Painter();
        setDamager(painter, IDocument.DEFAULT_CONTENT_TYPE);
        setRepairer(painter, IDocument.DEFAULT_CONTENT_TYPE);
        StyledText widget = viewer.getTextWidget();
        var tokenRequest = new LatestRequest("Colouring tokens", widget);
        var nameRequest = new LatestRequest("Colouring names", widget);
        follower = new DocumentFollower(viewer, edit -> {
            tokens.follow(edit);
            names.follow(edit);
            String text = edit.getDocument().get();
            Optional<SourceFile> file = SourceFile.of(edit.getDocument());
            Language language = file.map(found -> Language.of(found.path())).orElse(Language.EPL);
            tokenRequest.submit(0, () -> LanguageService.tokens(language, text), found -> show(viewer, tokens, found));
            file.ifPresent(source -> nameRequest.submit(
                    PAUSE_MS, () -> source.service().highlights(source.path()), found -> show(viewer, names, found)));
        });
        follower.start();
        Palette.onChange(widget, viewer::invalidateTextPresentation);
        super.install(viewer);
    }

    @Override
    public void uninstall() {
        if (follower != null) {
            follower.stop();
        }
        super.uninstall();
    }

    private static void show(ITextViewer viewer, HighlightLayer layer, List<Highlight> highlights) {
        layer.replaceWith(highlights).ifPresent(changed -> {
            int end = Math.min(
                    changed.getOffset() + changed.getLength(),
                    viewer.getDocument().getLength());
            if (changed.getOffset() < end && viewer instanceof ITextViewerExtension2 repaintable) {
                repaintable.invalidateTextPresentation(changed.getOffset(), end - changed.getOffset());
            }
        });
    }

    /** Damages only the new text: the widget moves its styles with an edit, and the layers repaint what changes. */
    private final class Painter implements IPresentationDamager, IPresentationRepairer {
        @Override
        public void setDocument(IDocument document) {}

        @Override
        public IRegion getDamageRegion(ITypedRegion partition, DocumentEvent edit, boolean partitioningChanged) {
            return new Region(
                    edit.getOffset(),
                    edit.getText() == null ? 0 : edit.getText().length());
        }

        @Override
        public void createPresentation(TextPresentation presentation, ITypedRegion damage) {
            Highlight.@Nullable Style[] styles = new Highlight.Style[damage.getLength()];
            tokens.paint(damage.getOffset(), styles);
            names.paint(damage.getOffset(), styles);
            int start = 0;
            for (int end = 1; end <= styles.length; end++) {
                Highlight.Style style = styles[start];
                if (end == styles.length || styles[end] != style) {
                    int offset = damage.getOffset() + start;
                    presentation.addStyleRange(
                            style == null
                                    ? new StyleRange(offset, end - start, null, null)
                                    : Palette.styleRange(style, offset, end - start));
                    start = end;
                }
            }
        }
    }
}
