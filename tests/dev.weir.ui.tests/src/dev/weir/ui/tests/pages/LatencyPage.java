package dev.weir.ui.tests.pages;

import dev.weir.ui.editor.WeirUi;
import dev.weir.ui.latency.LatencyView;
import dev.weir.ui.latency.charts.ChartCanvas;
import dev.weir.ui.tests.driver.Keyboard;
import dev.weir.ui.tests.driver.Mouse;
import dev.weir.ui.tests.driver.Screen;
import dev.weir.ui.tests.driver.Ui;
import dev.weir.ui.tests.driver.Wait;
import dev.weir.ui.tests.driver.Widgets;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.jfree.chart.JFreeChart;

/** The Latency view. Its tables are known by the heading of their first column, and a row is a list of its cells. */
public record LatencyPage(LatencyView view) {
    public static LatencyPage open() {
        return new LatencyPage((LatencyView) Ui.showView(WeirUi.LATENCY_VIEW));
    }

    /** Waits until a path has had events, and gives its row: name, events, rate, mean, p50, p99 and so on. */
    public List<String> waitForPath(String from, String to) {
        return Wait.forValue(
                "events from " + from + " to " + to,
                () -> rows("Path").stream()
                        .filter(row -> row.getFirst().equals(from + " → " + to)
                                && !row.get(1).equals("0"))
                        .findFirst());
    }

    /** Picks {@code full} from the tool bar's drop-down list. */
    public void chooseLastMode() {
        var shown = new AtomicBoolean();
        Listener watcher = event -> shown.set(event.widget instanceof Menu);
        Ui.run(() -> Ui.display().addFilter(SWT.Show, watcher));
        Widgets.clickTool("Mode");
        Wait.until("the list of modes", shown::get);
        Ui.run(() -> Ui.display().removeFilter(SWT.Show, watcher));
        Keyboard.press("End");
        Keyboard.press("Enter");
    }

    public void selectPath(String from, String to) {
        String name = waitForPath(from, to).getFirst();
        select(
                "Path",
                name,
                () -> rows("Path").stream().map(List::getFirst).toList().indexOf(name));
    }

    /** The view's content, once it shows a report. */
    public Control control() {
        Table paths = table("Path");
        return Ui.get(() -> paths.getParent().getParent().getParent());
    }

    /** Of the traced events, in the table's order. */
    public List<String> causes() {
        return traces().stream().map(List::getLast).toList();
    }

    /** Time, latency and cause. */
    public List<List<String>> traces() {
        return rows("Time");
    }

    /** The nodes in the waterfall of the selected event. A processor's also names its statement. */
    public List<String> hops() {
        return rows("Hop").stream().map(List::getFirst).toList();
    }

    public void selectTrace(int index) {
        select("Time", "row " + index, () -> index);
    }

    public void selectTraceWithCause(String cause) {
        select("Time", cause, () -> causes().indexOf(cause));
    }

    /** Looks and clicks again if need be: a live table changes, and a row may still be scrolling into place. */
    private void select(String firstHeading, String what, IntSupplier position) {
        Wait.until(what + " to be selected", () -> {
            int index = position.getAsInt();
            if (index < 0) {
                return false;
            }
            Mouse.click(rowAt(firstHeading, index));
            return Ui.get(table(firstHeading)::getSelectionIndex) == index && position.getAsInt() == index;
        });
    }

    public void openHop(int index) {
        Mouse.doubleClick(rowAt("Hop", index));
    }

    public Point rowAt(String firstHeading, int index) {
        Table table = table(firstHeading);
        Wait.until("row " + index, () -> Ui.get(table::getItemCount) > index);
        return Wait.forValue(
                "row " + index + " to scroll into sight",
                () -> Ui.get(() -> {
                    table.showItem(table.getItem(index));
                    Rectangle cell = table.getItem(index).getBounds(0);
                    int middle = cell.y + cell.height / 2;
                    return middle > 0 && middle < table.getSize().y
                            ? Optional.of(Mouse.centreOf(table, cell))
                            : Optional.<Point>empty();
                }));
    }

    public void sortTracesBy(String heading) {
        Table table = table("Time");
        Mouse.click(Ui.get(() -> {
            int left = Stream.of(table.getColumns())
                    .takeWhile(column -> !column.getText().equals(heading))
                    .mapToInt(TableColumn::getWidth)
                    .sum();
            return Mouse.at(table.getParent(), left + 30, table.getHeaderHeight() / 2);
        }));
    }

    public void showTab(String title) {
        CTabFolder tabs = Screen.find(
                "the charts",
                CTabFolder.class,
                folder ->
                        folder.getItemCount() > 0 && folder.getItem(0).getText().equals("Distribution"));
        Mouse.click(Ui.get(() -> Stream.of(tabs.getItems())
                .filter(tab -> tab.getText().equals(title))
                .map(tab -> Mouse.centreOf(tabs, tab.getBounds()))
                .findFirst()
                .orElseThrow()));
        Wait.until(
                "the tab " + title,
                () -> Ui.get(() -> tabs.getSelection().getText().equals(title)));
    }

    /** The canvas of the tab in front, once it shows a chart. */
    public ChartCanvas canvas() {
        return Screen.find(
                "a chart", ChartCanvas.class, canvas -> canvas.chart().isPresent());
    }

    public JFreeChart chart() {
        return Ui.get(canvas()::chart).orElseThrow();
    }

    public List<List<String>> rows(String firstHeading) {
        return Ui.get(() -> find(firstHeading).stream()
                .flatMap(table -> Stream.of(table.getItems()))
                .map(item -> IntStream.range(0, item.getParent().getColumnCount())
                        .mapToObj(item::getText)
                        .toList())
                .toList());
    }

    private Table table(String firstHeading) {
        return Wait.forValue("the table of " + firstHeading, () -> Ui.get(() -> find(firstHeading)));
    }

    private static Optional<Table> find(String firstHeading) {
        return Screen.all(Table.class).stream()
                .filter(table -> table.getColumnCount() > 1
                        && table.getColumn(0).getText().equals(firstHeading))
                .filter(table -> !firstHeading.equals("Time")
                        || table.getColumn(1).getText().equals("Latency"))
                .findFirst();
    }
}
