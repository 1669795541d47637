package dev.weir.ui.tests.driver;

import dev.weir.ui.editor.WeirUi;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILogListener;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jdt.internal.core.JavaModelManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.PlatformUI;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.AfterTestExecutionCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** What {@link WorkbenchTest} does around each test. */
@SuppressWarnings("restriction")
public final class CleanWorkbench implements BeforeEachCallback, AfterTestExecutionCallback, AfterEachCallback {
    static {
        // Indexing the JDK takes longer than the tests, and none of them searches Java.
        JavaModelManager.getIndexManager().disable();
    }

    private final List<IStatus> loggedErrors = new CopyOnWriteArrayList<>();
    private final ILogListener logListener = (status, plugin) -> {
        if (status.matches(IStatus.ERROR) && !isEclipsesOwn(status)) {
            loggedErrors.add(status);
        }
    };

    @Override
    public void beforeEach(ExtensionContext context) {
        context.getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .getOrComputeIfAbsent(TestServer.class, key -> TestServer.inTemporaryHome());
        loggedErrors.clear();
        Platform.addLogListener(logListener);
        Ui.run(() -> {
            PlatformUI.getWorkbench().showPerspective(WeirUi.PERSPECTIVE, Ui.window());
            Ui.window().getShell().setMaximized(true);
            Ui.page().closeAllEditors(false); // The welcome page.
        });
        Wait.until(
                "the workbench to fill the screen and have the focus",
                () -> Ui.get(() -> {
                    Shell shell = Ui.window().getShell();
                    shell.forceActive();
                    return Ui.display().getActiveShell() == shell
                            && shell.getSize().x >= shell.getMonitor().getClientArea().width * 0.9;
                }));
    }

    @Override
    public void afterTestExecution(ExtensionContext context) {
        if (context.getExecutionException().isPresent()) {
            Path file = Path.of(
                    "target", "failures", context.getRequiredTestMethod().getName() + ".png");
            Screenshots.write(file.toAbsolutePath(), Ui.get(() -> Ui.display().getBounds()));
        }
    }

    @Override
    public void afterEach(ExtensionContext context) throws CoreException {
        try {
            closeDialogs();
            Ui.run(() -> Ui.page().closeAllEditors(false));
            for (IProject project : ResourcesPlugin.getWorkspace().getRoot().getProjects()) {
                project.delete(true, true, null);
            }
            TestServer.undeployAll();
            Ui.settle();
        } finally {
            Platform.removeLogListener(logListener);
        }
        if (!loggedErrors.isEmpty()) {
            throw new AssertionError(
                    "Errors in the Eclipse log: " + loggedErrors,
                    loggedErrors.getFirst().getException());
        }
    }

    private static void closeDialogs() {
        for (Shell shell : Screen.all(Shell.class)) {
            Ui.run(() -> {
                if (!shell.isDisposed() && shell != Ui.window().getShell() && (shell.getStyle() & SWT.TITLE) != 0) {
                    shell.close();
                }
            });
        }
    }

    /**
     * Eclipse's jobs and Java tools have races of their own, as when a project is deleted or a debug session ends while
     * they work. Such an error has none of Weir's code in it.
     */
    private static boolean isEclipsesOwn(IStatus status) {
        List<String> classes = Stream.iterate(status.getException(), Objects::nonNull, Throwable::getCause)
                .flatMap(failure -> Stream.of(failure.getStackTrace()))
                .map(StackTraceElement::getClassName)
                .filter(name -> !name.startsWith("dev.weir.ui.tests."))
                .toList();
        return classes.stream()
                        .anyMatch(name -> name.matches("org\\.eclipse\\.(jdt|jdi|debug|core\\.internal\\.jobs)\\..*"))
                && classes.stream().noneMatch(name -> name.startsWith("dev.weir."));
    }
}
