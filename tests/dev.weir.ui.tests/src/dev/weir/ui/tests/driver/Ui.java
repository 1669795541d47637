package dev.weir.ui.tests.driver;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;

/** Tests run on a thread of their own, like a user. This is their way onto the UI thread. */
public final class Ui {
    private Ui() {}

    /** A step that may throw. */
    public interface Step {
        void run() throws Exception;
    }

    public static Display display() {
        return PlatformUI.getWorkbench().getDisplay();
    }

    public static IWorkbenchWindow window() {
        return PlatformUI.getWorkbench().getWorkbenchWindows()[0];
    }

    public static IWorkbenchPage page() {
        return window().getActivePage();
    }

    public static <T> T get(Callable<T> query) {
        var task = new FutureTask<>(query);
        if (Display.getCurrent() == null) {
            display().asyncExec(task);
        } else {
            task.run();
        }
        try {
            return task.get(Wait.TIMEOUT.toSeconds(), TimeUnit.SECONDS);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof AssertionError failure ? failure : new AssertionError(e.getCause());
        } catch (InterruptedException | TimeoutException e) {
            throw new AssertionError("The UI thread did not answer", e);
        }
    }

    public static void run(Step step) {
        get(() -> {
            step.run();
            return true;
        });
    }

    public static IViewPart showView(String id) {
        return get(() -> page().showView(id));
    }

    /**
     * Returns once the input so far has been handled. The window system answers a question only after the events that
     * came before it, and SWT runs queued tasks only when no event is pending.
     */
    public static void settle() {
        run(display()::getCursorLocation);
        run(() -> {});
        run(() -> {});
    }
}
