package dev.weir.ui.designer;

import org.eclipse.ui.IActionBars;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.editors.text.TextEditorActionContributor;
import org.eclipse.ui.part.MultiPageEditorActionBarContributor;
import org.jspecify.annotations.Nullable;

/** Points the Edit menu at whichever page is in front. */
public final class NetworkEditorContributor extends MultiPageEditorActionBarContributor {
    private final TextEditorActionContributor text = new TextEditorActionContributor();
    private @Nullable NetworkEditor editor;

    @Override
    public void init(IActionBars bars, IWorkbenchPage page) {
        super.init(bars, page);
        text.init(bars, page);
    }

    @Override
    public void setActiveEditor(IEditorPart part) {
        editor = part instanceof NetworkEditor network ? network : null;
        super.setActiveEditor(part);
    }

    /** @param sourcePage null when the Design page is in front */
    @Override
    public void setActivePage(@Nullable IEditorPart sourcePage) {
        text.setActiveEditor(sourcePage);
        if (sourcePage == null && editor != null) {
            editor.designPage().ifPresent(page -> page.contributeUndo(getActionBars()));
        }
        getActionBars().updateActionBars();
    }

    @Override
    public void dispose() {
        text.dispose();
        super.dispose();
    }
}
