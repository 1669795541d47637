package dev.weir.ui.tests.driver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.Widget;

/** Works the standard widgets, found by the words that a user reads on them. Each call waits for its widget. */
public final class Widgets {
    private Widgets() {}

    public static void clickButton(String label) {
        Button button = Screen.find(
                "the button '" + label + "'",
                Button.class,
                each -> each.isEnabled() && Screen.textOf(each).equals(label));
        clickUntilSelected(label, button, () -> Mouse.centreOf(button));
    }

    /** Clicks the tool bar button whose tool tip starts with the given words. */
    public static void clickTool(String toolTip) {
        ToolItem tool = Wait.forValue(
                "the tool '" + toolTip + "'",
                () -> Ui.get(() -> Screen.all(ToolBar.class).stream()
                        .flatMap(bar -> Stream.of(bar.getItems()))
                        .filter(item -> item.isEnabled()
                                && String.valueOf(item.getToolTipText()).startsWith(toolTip))
                        .findFirst()));
        clickUntilSelected(toolTip, tool, () -> Ui.get(() -> Mouse.centreOf(tool.getParent(), tool.getBounds())));
    }

    /** A widget may be disabled for a moment, or move, between being found and being clicked. */
    private static void clickUntilSelected(String name, Widget widget, Supplier<Point> place) {
        var selected = new AtomicBoolean();
        Listener listener = event -> selected.compareAndSet(false, event.widget == widget);
        Ui.run(() -> Ui.display().addFilter(SWT.Selection, listener));
        try {
            Wait.repeatedly(
                    "a click on '" + name + "'",
                    () -> Mouse.click(place.get()),
                    () -> assertThat(selected).isTrue());
        } finally {
            Ui.run(() -> Ui.display().removeFilter(SWT.Selection, listener));
        }
    }

    public static void clickTab(String label) {
        Mouse.click(Wait.forValue(
                "the tab '" + label + "'",
                () -> Ui.get(() -> Screen.all(CTabFolder.class).stream()
                        .flatMap(tabs -> Stream.of(tabs.getItems()))
                        .filter(tab -> tab.getText().equals(label))
                        .findFirst()
                        .map(tab -> Mouse.centreOf(tab.getParent(), tab.getBounds())))));
    }

    /** Replaces what is in the text field that follows a label. */
    public static void fill(String label, String value) {
        Text field = labelled(label, Text.class);
        Wait.until("the focus in '" + label + "'", () -> Ui.get(field::setFocus));
        Ui.run(field::selectAll);
        Keyboard.type(value);
        Wait.until(
                "'" + value + "' in '" + label + "'",
                () -> Ui.get(field::getText).equals(value));
    }

    /** Picks from the drop-down list that follows a label. */
    public static void choose(String label, String choice) {
        Combo combo = labelled(label, Combo.class);
        Wait.until("the choice '" + choice + "'", () -> Ui.get(() -> combo.indexOf(choice) >= 0));
        Ui.run(() -> {
            combo.select(combo.indexOf(choice));
            Menus.fireSelection(combo);
        });
    }

    public static <T extends Control> T labelled(String label, Class<T> type) {
        return Screen.find("the field '" + label + "'", type, control -> {
            List<Control> siblings = Arrays.asList(control.getParent().getChildren());
            int index = siblings.indexOf(control);
            return index > 0
                    && siblings.get(index - 1) instanceof Label before
                    && Screen.textOf(before).startsWith(label);
        });
    }

    /** Where to click on the row of a tree or table that starts with the given text. */
    public static Point row(String start) {
        return Wait.forValue(
                "a row '" + start + "'",
                () -> Ui.get(
                        () -> Stream.concat(treeRows(start), tableRows(start)).findFirst()));
    }

    private static Stream<Point> treeRows(String start) {
        return Screen.all(Tree.class).stream()
                .flatMap(tree -> Screen.shownItems(tree.getItems()))
                .filter(item -> Screen.textOf(item).startsWith(start))
                .limit(1)
                .map(item -> {
                    item.getParent().showItem(item);
                    return Mouse.centreOf(item.getParent(), item.getBounds());
                });
    }

    private static Stream<Point> tableRows(String start) {
        return Screen.all(Table.class).stream()
                .flatMap(table -> Stream.of(table.getItems()))
                .filter(item -> Screen.textOf(item).startsWith(start))
                .limit(1)
                .map(item -> {
                    item.getParent().showItem(item);
                    return Mouse.centreOf(item.getParent(), item.getBounds());
                });
    }
}
