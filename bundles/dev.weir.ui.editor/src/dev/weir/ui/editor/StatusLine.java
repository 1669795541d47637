package dev.weir.ui.editor;

import java.util.Optional;
import org.eclipse.jface.action.IStatusLineManager;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IViewPart;

/** Reports in the status line of the active part. Any thread. */
public final class StatusLine {
    private StatusLine() {}

    public static void show(String message) {
        UiThread.later(() -> manager().ifPresent(line -> {
            line.setErrorMessage(null);
            line.setMessage(message);
        }));
    }

    public static void showError(String message) {
        UiThread.later(() -> manager().ifPresent(line -> line.setErrorMessage(message)));
    }

    private static Optional<IStatusLineManager> manager() {
        Optional<IActionBars> bars = switch (UiThread.page().getActivePart()) {
            case IEditorPart editor -> Optional.of(editor.getEditorSite().getActionBars());
            case IViewPart view -> Optional.of(view.getViewSite().getActionBars());
            case null, default -> Optional.empty();
        };
        return bars.map(IActionBars::getStatusLineManager);
    }
}
