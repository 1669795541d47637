package dev.weir.ui.editor;

import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;

/** Hands the results of background work to the UI thread, and drops them if their window has closed meanwhile. */
public final class UiThread {
    private UiThread() {}

    public static void later(Runnable task) {
        try {
            if (PlatformUI.isWorkbenchRunning()) {
                PlatformUI.getWorkbench().getDisplay().asyncExec(() -> {
                    if (!PlatformUI.getWorkbench().isClosing()) {
                        task.run();
                    }
                });
            }
        } catch (SWTException e) {
            // The display can go at any moment of a shutdown, so asking first would not help.
            if (e.code != SWT.ERROR_DEVICE_DISPOSED) {
                throw e;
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
