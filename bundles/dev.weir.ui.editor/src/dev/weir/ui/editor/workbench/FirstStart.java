package dev.weir.ui.editor.workbench;

import dev.weir.ui.editor.UiThread;
import org.eclipse.core.runtime.IProduct;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;

/** Tidies the window of a new workspace, in the ways that a perspective cannot. UI thread only. */
final class FirstStart {
    private static final String DONE = "firstStartDone";

    private FirstStart() {}

    /** Does nothing where Weir's plug-ins are guests in another product. */
    static void tidyWindow() {
        IEclipsePreferences preferences = InstanceScope.INSTANCE.getNode("dev.weir.ui.editor");
        IProduct product = Platform.getProduct();
        if (product != null && product.getId().startsWith("dev.weir.") && !preferences.getBoolean(DONE, false)) {
            preferences.putBoolean(DONE, true);
            UiThread.shell().setMaximized(true);
            UiThread.page().hideActionSet("org.eclipse.ui.edit.text.actionSet.annotationNavigation");
        }
    }
}
