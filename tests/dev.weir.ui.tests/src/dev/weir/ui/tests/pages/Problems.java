package dev.weir.ui.tests.pages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.ui.tests.driver.Screen;
import dev.weir.ui.tests.driver.Ui;
import dev.weir.ui.tests.driver.Wait;
import java.util.function.Consumer;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbenchPage;

/** The Problems view. */
public final class Problems {
    private Problems() {}

    /** Waits until the view's rows pass a check. */
    public static void waitUntil(String what, Consumer<String> check) {
        IViewPart view =
                Ui.get(() -> Ui.page().showView(IPageLayout.ID_PROBLEM_VIEW, null, IWorkbenchPage.VIEW_VISIBLE));
        var tree = (TreeViewer) Ui.get(() -> view.getSite().getSelectionProvider());
        Wait.untilAsserted(what, () -> check.accept(Ui.get(() -> Screen.textOf(tree.getTree()))));
    }

    public static void waitFor(String... words) {
        waitUntil("a problem", rows -> assertThat(rows).contains(words));
    }

    public static void waitForNone() {
        waitUntil("no problems", rows -> assertThat(rows).isEmpty());
    }
}
