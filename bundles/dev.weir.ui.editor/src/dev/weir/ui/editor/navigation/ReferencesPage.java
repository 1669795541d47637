package dev.weir.ui.editor.navigation;

import dev.weir.ide.Language;
import dev.weir.ui.editor.WeirUi;
import dev.weir.ui.editor.navigation.ReferenceResult.Reference;
import dev.weir.ui.editor.widgets.Labels;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;
import org.eclipse.jface.viewers.IStructuredContentProvider;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.search.ui.text.AbstractTextSearchViewPage;
import org.eclipse.search.ui.text.Match;
import org.eclipse.swt.graphics.Image;

/** Lists references in the Search view, by file and position. */
public final class ReferencesPage extends AbstractTextSearchViewPage {
    private static final Comparator<Reference> ORDER = Comparator.comparing(
                    (Reference reference) -> reference.location().file())
            .thenComparingInt(reference -> reference.location().range().offset());

    public ReferencesPage() {
        super(FLAG_LAYOUT_FLAT);
    }

    @Override
    protected void configureTableViewer(TableViewer viewer) {
        viewer.setContentProvider(
                (IStructuredContentProvider) result -> Stream.of(((ReferenceResult) result).getElements())
                        .map(Reference.class::cast)
                        .sorted(ORDER)
                        .toArray());
        viewer.setLabelProvider(Labels.styled(Reference.class, ReferencesPage::label, ReferencesPage::image));
    }

    @Override
    protected void configureTreeViewer(TreeViewer viewer) {
        throw new UnsupportedOperationException("References have only the flat layout");
    }

    @Override
    protected void elementsChanged(Object[] elements) {
        getViewer().refresh();
    }

    @Override
    protected void clear() {
        getViewer().refresh();
    }

    @Override
    protected void showMatch(Match match, int offset, int length, boolean activate) {
        DefinitionLink.show(((Reference) match.getElement()).location());
    }

    private static StyledString label(Reference reference) {
        String place = reference.location().file().getFileName() + ":" + reference.line() + "  ";
        return new StyledString(place, StyledString.QUALIFIER_STYLER).append(reference.lineText());
    }

    private static Image image(Reference reference) {
        Path file = reference.location().file();
        return WeirUi.image(ReferencesPage.class, Language.isSource(file) ? "rules" : "type");
    }
}
