package dev.weir.ui.editor;

import java.util.Optional;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.debug.ui.ILaunchShortcut;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.ui.IEditorPart;
import org.jspecify.annotations.Nullable;

/** An entry of Run As or Debug As that works on the selected resource, or on the file in the editor. */
public abstract class ResourceShortcut implements ILaunchShortcut {
    protected ResourceShortcut() {}

    protected abstract void launch(IResource resource, String mode);

    @Override
    public final void launch(ISelection selection, String mode) {
        if (selection instanceof IStructuredSelection structured) {
            launchOn(structured.getFirstElement(), mode);
        }
    }

    @Override
    public final void launch(IEditorPart editor, String mode) {
        launchOn(editor.getEditorInput(), mode);
    }

    private void launchOn(@Nullable Object selected, String mode) {
        Optional.ofNullable(Adapters.adapt(selected, IResource.class)).ifPresent(resource -> launch(resource, mode));
    }
}
