package dev.weir.ui.tests.driver;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;

/** Reads what is visible: the controls of every open window, and their text. */
public final class Screen {
    private static final int MAX_DESCRIBED_CHARS = 600;

    private Screen() {}

    /** The visible controls of a type, the newest window's first. */
    public static <T extends Control> List<T> all(Class<T> type) {
        return Ui.get(() -> Arrays.asList(Ui.display().getShells()).reversed().stream()
                .flatMap(Screen::visibleWithin)
                .filter(type::isInstance)
                .map(type::cast)
                .toList());
    }

    /** Waits for a visible control. The test runs on the UI thread. */
    public static <T extends Control> T find(String what, Class<T> type, Predicate<? super T> test) {
        return Wait.forValue(
                what, () -> Ui.get(() -> all(type).stream().filter(test).findFirst()));
    }

    public static Shell waitForDialog(String title) {
        return find(
                "the dialog '" + title + "'",
                Shell.class,
                shell -> shell.getText().startsWith(title) && Ui.display().getActiveShell() == shell);
    }

    public static void waitForText(String text) {
        find(
                "the text '" + text + "'",
                Control.class,
                control -> textOf(control).contains(text));
    }

    /** The text in every window but the main one: dialogs, hovers and lists of proposals. */
    public static String popupText() {
        return Ui.get(() -> all(Control.class).stream()
                .filter(control -> control.getShell() != Ui.window().getShell())
                .map(Screen::textOf)
                .collect(Collectors.joining("\n")));
    }

    public static String describe() {
        return Ui.get(() -> all(Control.class).stream()
                .filter(control -> !textOf(control).isBlank())
                .map(control -> "  " + control.getClass().getSimpleName() + ": " + shorten(textOf(control)))
                .collect(Collectors.joining("\n")));
    }

    /** UI thread only. A table or tree gives a line for each row, with {@code " | "} between its cells. */
    public static String textOf(Control control) {
        return switch (control) {
            case Shell shell -> shell.getText();
            case Label label -> LegacyActionTools.removeMnemonics(label.getText());
            case Button button -> LegacyActionTools.removeMnemonics(button.getText());
            case CLabel label -> label.getText() == null ? "" : label.getText();
            case Link link -> link.getText();
            case Text text -> text.getText();
            case StyledText text -> text.getText();
            case Combo combo -> combo.getText();
            case CTabFolder tabs ->
                tabs.getSelection() == null ? "" : tabs.getSelection().getText();
            case Table table -> Stream.of(table.getItems()).map(Screen::textOf).collect(Collectors.joining("\n"));
            case Tree tree -> shownItems(tree.getItems()).map(Screen::textOf).collect(Collectors.joining("\n"));
            default -> "";
        };
    }

    static String textOf(TableItem item) {
        return row(IntStream.range(0, Math.max(1, item.getParent().getColumnCount()))
                .mapToObj(item::getText));
    }

    static String textOf(TreeItem item) {
        return row(IntStream.range(0, Math.max(1, item.getParent().getColumnCount()))
                .mapToObj(item::getText));
    }

    static Stream<TreeItem> shownItems(TreeItem[] items) {
        return Stream.of(items)
                .flatMap(item -> Stream.concat(
                        Stream.of(item), item.getExpanded() ? shownItems(item.getItems()) : Stream.empty()));
    }

    private static String row(Stream<String> cells) {
        return cells.collect(Collectors.joining(" | "));
    }

    private static Stream<Control> visibleWithin(Control control) {
        if (!control.isVisible()) {
            return Stream.empty();
        }
        Control[] children = control instanceof Composite composite ? composite.getChildren() : new Control[0];
        return Stream.concat(Stream.of(control), Stream.of(children).flatMap(Screen::visibleWithin));
    }

    private static String shorten(String text) {
        String shown = text.length() > MAX_DESCRIBED_CHARS ? text.substring(0, MAX_DESCRIBED_CHARS) + "…" : text;
        return shown.replace("\n", "\n      ");
    }
}
