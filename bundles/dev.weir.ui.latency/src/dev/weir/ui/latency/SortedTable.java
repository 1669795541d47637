package dev.weir.ui.latency;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.jspecify.annotations.Nullable;

/**
 * A table whose rows are replaced every second. A click on a heading sorts by that column, and the selection follows its
 * row's key through both. It is not virtual: on GTK, a virtual table that shrinks can leave a stale item behind.
 */
final class SortedTable<T> {
    private final TableColumnLayout layout = new TableColumnLayout();
    private final Table table;
    private final Function<T, ?> key;
    private final List<Function<T, String>> texts = new ArrayList<>();
    private Function<T, @Nullable Color> ink = row -> null;
    private Comparator<T> order = (a, b) -> 0;
    private List<T> rows = List.of();

    SortedTable(Composite parent, Function<T, ?> key) {
        this.key = key;
        var frame = new Composite(parent, SWT.NONE);
        frame.setLayout(layout);
        table = new Table(frame, SWT.SINGLE | SWT.FULL_SELECTION);
        table.setHeaderVisible(true);
    }

    /** The control to lay out. */
    Composite frame() {
        return table.getParent();
    }

    Table table() {
        return table;
    }

    TableColumn text(String title, int width, Function<T, String> text) {
        return column(title, SWT.LEFT, width, text, Comparator.comparing(text, String.CASE_INSENSITIVE_ORDER));
    }

    /** A column of numbers, which sorts the largest first. */
    TableColumn number(String title, int width, ToLongFunction<T> value, Function<T, String> text) {
        return column(title, SWT.RIGHT, width, text, Comparator.comparingLong(value));
    }

    void colourRows(Function<T, @Nullable Color> foreground) {
        ink = foreground;
    }

    void sortBy(TableColumn column) {
        column.notifyListeners(SWT.Selection, null);
    }

    void onSelect(Consumer<T> listener) {
        table.addListener(SWT.Selection, event -> selection().ifPresent(listener));
    }

    void onOpen(Consumer<T> listener) {
        table.addListener(SWT.DefaultSelection, event -> selection().ifPresent(listener));
    }

    List<T> rows() {
        return rows;
    }

    Optional<T> selection() {
        int index = table.getSelectionIndex();
        return index < 0 || index >= rows.size() ? Optional.empty() : Optional.of(rows.get(index));
    }

    /** Selects the first row that passes a test, or failing that the first of all. */
    void selectFirst(Predicate<T> preferred) {
        table.deselectAll();
        table.select(IntStream.range(0, rows.size())
                .filter(i -> preferred.test(rows.get(i)))
                .findFirst()
                .orElse(0));
    }

    void show(List<T> newRows) {
        List<T> sorted = newRows.stream().sorted(order).toList();
        if (sorted.equals(rows)) {
            return;
        }
        int selected = selection()
                .map(row -> sorted.stream().map(key).toList().indexOf(key.apply(row)))
                .orElse(-1);
        List<T> before = rows;
        rows = sorted;
        table.setItemCount(rows.size());
        for (int i = 0; i < rows.size(); i++) {
            if (i >= before.size() || !before.get(i).equals(rows.get(i))) {
                fill(table.getItem(i), rows.get(i));
            }
        }
        if (selected != table.getSelectionIndex()) {
            table.deselectAll();
            table.select(selected);
        }
    }

    private TableColumn column(
            String title, int alignment, int width, Function<T, String> text, Comparator<T> ascending) {
        var column = new TableColumn(table, alignment);
        column.setText(title);
        layout.setColumnData(column, new ColumnWeightData(width, width));
        texts.add(text);
        column.addListener(SWT.Selection, event -> {
            boolean descending =
                    table.getSortColumn() == column ? table.getSortDirection() == SWT.UP : alignment == SWT.RIGHT;
            table.setSortColumn(column);
            table.setSortDirection(descending ? SWT.DOWN : SWT.UP);
            order = descending ? ascending.reversed() : ascending;
            show(rows);
        });
        return column;
    }

    private void fill(TableItem item, T row) {
        item.setText(texts.stream().map(text -> text.apply(row)).toArray(String[]::new));
        item.setForeground(ink.apply(row));
    }
}
