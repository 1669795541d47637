package dev.weir.ui.editor.navigation;

import dev.weir.epl.Range;
import dev.weir.ide.Location;
import dev.weir.ui.editor.WeirUi;
import dev.weir.ui.editor.source.Documents;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.text.IDocument;
import org.eclipse.search.ui.ISearchQuery;
import org.eclipse.search.ui.text.AbstractTextSearchResult;
import org.eclipse.search.ui.text.IEditorMatchAdapter;
import org.eclipse.search.ui.text.IFileMatchAdapter;
import org.eclipse.search.ui.text.Match;
import org.jspecify.annotations.Nullable;

/** The places that use a name. */
public final class ReferenceResult extends AbstractTextSearchResult {
    private final ReferenceQuery query;
    private volatile String name = "";

    /** One row of the Search view. */
    record Reference(Location location, int line, String lineText) {}

    ReferenceResult(ReferenceQuery query) {
        this.query = query;
    }

    void add(Location location, IDocument document) {
        Range range = location.range();
        Range line = Documents.wholeLines(document, new Range(range.offset(), 0));
        int number = document.computeNumberOfLines(Documents.text(document, 0, line.offset())) + 1;
        name = Documents.text(document, range.offset(), range.length());
        var reference = new Reference(
                location,
                number,
                Documents.text(document, line.offset(), line.length()).strip());
        addMatch(new Match(reference, range.offset(), range.length()));
    }

    @Override
    public String getLabel() {
        return switch (getMatchCount()) {
            case 0 -> "No references";
            case 1 -> "1 reference to '" + name + "'";
            default -> getMatchCount() + " references to '" + name + "'";
        };
    }

    @Override
    public String getTooltip() {
        return getLabel();
    }

    @Override
    public ImageDescriptor getImageDescriptor() {
        return WeirUi.icon(ReferenceResult.class, "rules");
    }

    @Override
    public ISearchQuery getQuery() {
        return query;
    }

    @Override
    public @Nullable IEditorMatchAdapter getEditorMatchAdapter() {
        return null;
    }

    @Override
    public @Nullable IFileMatchAdapter getFileMatchAdapter() {
        return null;
    }
}
