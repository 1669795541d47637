package dev.weir.ui.editor;

import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;

/** Hands the results of background work to the UI thread, and drops them if their window has closed meanwhile. */
public final class UiThread {
    private UiThread() {}

    public static void later(Runnable task) {
        if (PlatformUI.isWorkbenchRunning()) {
            Display display = PlatformUI.getWorkbench().getDisplay();
            if (!display.isDisposed()) {
                display.asyncExec(() -> {
                    if (!PlatformUI.getWorkbench().isClosing()) {
                        task.run();
                    }
                });
            }
        }
    }

    public static void later(Widget widget, Runnable task) {
        later(() -> {
            if (!widget.isDisposed()) {
                task.run();
            }
        });
    }

    /** The parent for a dialog. UI thread only. */
    public static Shell shell() {
        return page().getWorkbenchWindow().getShell();
    }

    /** The page of the window that was active last. UI thread only. */
    public static IWorkbenchPage page() {
        IWorkbenchWindow window = PlatformUI.getWorkbench().getActiveWorkbenchWindow();
        return (window == null ? PlatformUI.getWorkbench().getWorkbenchWindows()[0] : window).getActivePage();
    }
}
