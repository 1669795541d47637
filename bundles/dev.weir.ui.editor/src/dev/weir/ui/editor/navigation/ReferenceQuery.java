package dev.weir.ui.editor.navigation;

import dev.weir.ide.Location;
import dev.weir.ui.editor.analysis.Analysis;
import dev.weir.ui.editor.analysis.SourceFile;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.text.Document;
import org.eclipse.jface.text.IDocument;
import org.eclipse.search.ui.ISearchQuery;
import org.eclipse.search.ui.ISearchResult;
import org.eclipse.search.ui.NewSearchUI;

/** Find References, as a search for Eclipse's Search view. */
public final class ReferenceQuery implements ISearchQuery {
    private final SourceFile file;
    private final int offset;
    private final ReferenceResult result = new ReferenceResult(this);

    private ReferenceQuery(SourceFile file, int offset) {
        this.file = file;
        this.offset = offset;
    }

    public static void start(SourceFile file, int offset) {
        NewSearchUI.runQueryInBackground(new ReferenceQuery(file, offset));
    }

    @Override
    public IStatus run(IProgressMonitor monitor) {
        result.removeAll();
        Map<Path, IDocument> documents = new HashMap<>();
        for (Location location : file.service().references(file.path(), offset)) {
            result.add(
                    location,
                    documents.computeIfAbsent(
                            location.file(), path -> new Document(Analysis.get().textOf(path))));
        }
        return Status.OK_STATUS;
    }

    @Override
    public String getLabel() {
        return "Finding references";
    }

    @Override
    public boolean canRerun() {
        return true;
    }

    @Override
    public boolean canRunInBackground() {
        return true;
    }

    @Override
    public ISearchResult getSearchResult() {
        return result;
    }
}
