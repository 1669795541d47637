package dev.weir.ui.tests.driver;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Widget;

/** Works menus through SWT's events, since SWT does not say where a menu item is on screen. */
public final class Menus {
    private Menus() {}

    public static void chooseMain(String... path) {
        choose(Ui.get(() -> Ui.window().getShell().getMenuBar()), path);
    }

    /** Chooses from the context menu of the control that has the focus. */
    public static void chooseContext(String... path) {
        choose(Ui.get(() -> Ui.display().getFocusControl().getMenu()), path);
    }

    public static void chooseContext(Control control, String... path) {
        choose(Ui.get(control::getMenu), path);
    }

    /** The labels in the menu bar. */
    public static List<String> main() {
        return Ui.get(() -> labels(Ui.window().getShell().getMenuBar()));
    }

    static void fireSelection(Widget widget) {
        widget.notifyListeners(SWT.Selection, new Event());
    }

    private static void choose(Menu root, String... path) {
        Wait.untilAsserted(
                "the menu item " + String.join(" > ", path),
                () -> Ui.run(() -> {
                    Deque<Menu> shown = new ArrayDeque<>();
                    try {
                        MenuItem item = open(root, path[0], shown);
                        for (int i = 1; i < path.length; i++) {
                            item = open(item.getMenu(), path[i], shown);
                        }
                        selectLater(item);
                    } finally {
                        shown.forEach(menu -> menu.notifyListeners(SWT.Hide, new Event()));
                    }
                }));
        Ui.settle();
    }

    /** Later, since the item may open a dialog that the test is to answer. */
    private static void selectLater(MenuItem item) {
        if ((item.getStyle() & (SWT.CHECK | SWT.RADIO)) != 0) {
            item.setSelection(!item.getSelection());
        }
        Ui.display().asyncExec(() -> fireSelection(item));
    }

    private static MenuItem open(Menu menu, String label, Deque<Menu> shown) {
        menu.notifyListeners(SWT.Show, new Event());
        shown.push(menu);
        return Stream.of(menu.getItems())
                .filter(item -> item.isEnabled() && labelOf(item).equals(label))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No enabled '" + label + "' among " + labels(menu)));
    }

    private static List<String> labels(Menu menu) {
        return Stream.of(menu.getItems()).map(Menus::labelOf).toList();
    }

    /** Without its mnemonic, its key, and the number that Run As puts in front. */
    private static String labelOf(MenuItem item) {
        return LegacyActionTools.removeMnemonics(LegacyActionTools.removeAcceleratorText(item.getText()))
                .replaceFirst("^\\d+ ", "");
    }
}
