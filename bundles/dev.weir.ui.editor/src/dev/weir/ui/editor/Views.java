package dev.weir.ui.editor;

import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.statushandlers.StatusManager;

/** Opens and watches views. UI thread only. */
public final class Views {
    private Views() {}

    /** The mode is one of {@link IWorkbenchPage}'s, such as {@code VIEW_VISIBLE}, which leaves the focus alone. */
    public static <T> Optional<T> show(String id, Class<T> type, int mode) {
        try {
            return Optional.of(UiThread.page().showView(id, null, mode))
                    .filter(type::isInstance)
                    .map(type::cast);
        } catch (PartInitException e) {
            StatusManager.getManager().handle(e.getStatus(), StatusManager.SHOW);
            return Optional.empty();
        }
    }

    /** Runs a task after a view has been shown or hidden, for as long as a widget lives. */
    public static void onVisibilityChange(IViewPart view, Widget owner, Runnable task) {
        listen(view, owner, new IPartListener2() {
            @Override
            public void partVisible(IWorkbenchPartReference part) {
                if (part.getId().equals(view.getSite().getId())) {
                    UiThread.later(owner, task);
                }
            }

            @Override
            public void partHidden(IWorkbenchPartReference part) {
                partVisible(part);
            }
        });
    }

    public static void listen(IViewPart view, Widget owner, IPartListener2 listener) {
        IWorkbenchPage page = view.getSite().getPage();
        page.addPartListener(listener);
        owner.addListener(SWT.Dispose, event -> page.removePartListener(listener));
    }
}
