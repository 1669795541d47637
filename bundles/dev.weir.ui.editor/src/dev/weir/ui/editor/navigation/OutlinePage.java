package dev.weir.ui.editor.navigation;

import dev.weir.ide.OutlineItem;
import dev.weir.ui.editor.LatestRequest;
import dev.weir.ui.editor.SourceEditor;
import dev.weir.ui.editor.analysis.SourceFile;
import dev.weir.ui.editor.assist.Glyphs;
import dev.weir.ui.editor.source.DocumentFollower;
import dev.weir.ui.editor.widgets.Labels;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.viewers.ILazyTreeContentProvider;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.views.contentoutline.ContentOutlinePage;
import org.jspecify.annotations.Nullable;

/** The statements or nodes of an editor. The tree is virtual, so a long file costs only the rows in view. */
public final class OutlinePage extends ContentOutlinePage {
    private static final long PAUSE_MS = 400;

    private final SourceEditor editor;
    private List<OutlineItem> items = List.of();

    /** A row is its place in the tree rather than its item, so it stays expanded while the text changes. */
    private record Row(@Nullable Row parent, int index) {}

    public OutlinePage(SourceEditor editor) {
        this.editor = editor;
    }

    @Override
    protected int getTreeStyle() {
        return SWT.VIRTUAL | SWT.SINGLE | SWT.H_SCROLL | SWT.V_SCROLL;
    }

    @Override
    public void createControl(Composite parent) {
        super.createControl(parent);
        TreeViewer tree = getTreeViewer();
        tree.setUseHashlookup(true);
        tree.setContentProvider(new Rows());
        tree.setLabelProvider(Labels.styled(
                Row.class,
                row -> itemAt(row)
                        .map(item -> Labels.withDetail(item.name(), item.detail()))
                        .orElseGet(StyledString::new),
                row -> Glyphs.of(itemAt(row).map(OutlineItem::kind).orElse(OutlineItem.Kind.STATEMENT))));
        tree.setInput(this);
        tree.getTree().addListener(SWT.Selection, event -> revealSelected());

        var request = new LatestRequest("Outlining", tree.getTree());
        var follower = new DocumentFollower(
                editor.viewer(),
                edit -> SourceFile.of(edit.getDocument())
                        .ifPresent(file ->
                                request.submit(PAUSE_MS, () -> file.service().outline(file.path()), this::show)));
        follower.start();
        tree.getTree().addDisposeListener(event -> follower.stop());
    }

    private void show(List<OutlineItem> outline) {
        items = outline;
        getTreeViewer().refresh();
    }

    private void revealSelected() {
        if (getTreeViewer().getStructuredSelection().getFirstElement() instanceof Row row) {
            itemAt(row)
                    .ifPresent(item -> editor.selectAndReveal(
                            item.nameRange().offset(), item.nameRange().length()));
        }
    }

    private Optional<OutlineItem> itemAt(Row row) {
        List<OutlineItem> siblings = childrenOf(row.parent());
        return row.index() < siblings.size() ? Optional.of(siblings.get(row.index())) : Optional.empty();
    }

    private List<OutlineItem> childrenOf(@Nullable Object element) {
        return element instanceof Row row
                ? itemAt(row).map(OutlineItem::children).orElse(List.of())
                : items;
    }

    private final class Rows implements ILazyTreeContentProvider {
        @Override
        public void updateElement(Object parent, int index) {
            var row = new Row(parent instanceof Row above ? above : null, index);
            getTreeViewer().replace(parent, index, row);
            getTreeViewer().setChildCount(row, childrenOf(row).size());
        }

        @Override
        public void updateChildCount(Object element, int shownCount) {
            if (childrenOf(element).size() != shownCount) {
                getTreeViewer().setChildCount(element, childrenOf(element).size());
            }
        }

        @Override
        public @Nullable Object getParent(Object element) {
            return element instanceof Row row ? row.parent() : null;
        }
    }
}
