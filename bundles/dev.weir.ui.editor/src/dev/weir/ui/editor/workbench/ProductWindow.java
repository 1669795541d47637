package dev.weir.ui.editor.workbench;

import dev.weir.ui.editor.Remembered;
import dev.weir.ui.editor.UiThread;
import dev.weir.ui.editor.welcome.WelcomePage;
import org.eclipse.core.runtime.IProduct;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.dialogs.TrayDialog;
import org.osgi.service.prefs.Preferences;

/** Tidies the product's window, in the ways that a perspective cannot. UI thread only. */
final class ProductWindow {
    private static final String DONE = "firstStartDone";

    private ProductWindow() {}

    /** Does nothing where Weir's plug-ins are guests in another product. */
    static void tidy(boolean nothingToShow) {
        Preferences preferences = Remembered.about("window");
        IProduct product = Platform.getProduct();
        if (product == null || !product.getId().startsWith("dev.weir.")) {
            return;
        }
        // The product has no help system, so the dialogs' help button would do nothing.
        TrayDialog.setDialogHelpAvailable(false);
        if (!preferences.getBoolean(DONE, false)) {
            preferences.putBoolean(DONE, true);
            Remembered.save(preferences);
            UiThread.shell().setMaximized(true);
            UiThread.page().hideActionSet("org.eclipse.ui.edit.text.actionSet.annotationNavigation");
        }
        if (nothingToShow && UiThread.page().getEditorReferences().length == 0) {
            WelcomePage.open();
        }
    }
}
