package dev.weir.ui.editor.scenario;

import dev.weir.ui.editor.ResourceShortcut;
import dev.weir.ui.editor.Views;
import dev.weir.ui.editor.WeirUi;
import org.eclipse.core.resources.IResource;
import org.eclipse.ui.IWorkbenchPage;

/** Run As, Weir Test: on a scenario file, on a folder of them, or on any other file for all of its project's. */
public final class TestShortcut extends ResourceShortcut {
    @Override
    protected void launch(IResource resource, String mode) {
        Views.show(WeirUi.TESTS_VIEW, TestsView.class, IWorkbenchPage.VIEW_VISIBLE)
                .ifPresent(view -> view.run(resource));
    }
}
