package dev.weir.ui.editor.widgets;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.jspecify.annotations.Nullable;

/**
 * A table of events: some fixed columns, then one for each property that any of its rows has. It is not virtual:
 * when a virtual table shrinks, GTK leaves an item behind that crashes the next change of theme.
 */
public final class RowTable {
    public static final Color RED = new Color(220, 60, 60);

    private static final int MAX_COLUMNS = 100;
    private static final int MAX_ROWS = 1_000;
    private static final int ROWS_MEASURED = 30;
    private static final int MAX_COLUMN_WIDTH = 360;
    private static final int COLUMN_PADDING = 24;

    private final Table table;
    private final List<String> fixed;
    private List<String> properties = List.of();
    private List<Row> rows = List.of();

    /**
     * @param fixed a text for each fixed column
     * @param colour of its text; null for the usual
     */
    public record Row(
            List<String> fixed,
            Map<String, ? extends @Nullable Object> values,
            @Nullable Color colour) {
        /** @param marked whether to show the row in red */
        public Row(List<String> fixed, Map<String, ? extends @Nullable Object> values, boolean marked) {
            this(fixed, values, marked ? RED : null);
        }

        public Row(List<String> fixed, Map<String, ? extends @Nullable Object> values) {
            this(fixed, values, false);
        }
    }

    public RowTable(Composite parent, String... fixedColumns) {
        fixed = List.of(fixedColumns);
        table = new Table(parent, SWT.MULTI | SWT.FULL_SELECTION | SWT.BORDER);
        GridDataFactory.fillDefaults().hint(0, 0).grab(true, true).applyTo(table);
        table.setHeaderVisible(true);
        var menu = new MenuManager();
        menu.add(Actions.of("Copy", this::copySelection));
        table.setMenu(menu.createContextMenu(table));
        table.addDisposeListener(event -> menu.dispose());
        createColumns();
    }

    public Table control() {
        return table;
    }

    /** Shows the first thousand rows, and then a line that says how many more there are. */
    public void setRows(List<Row> all) {
        List<Row> newRows = all.subList(0, Math.min(all.size(), MAX_ROWS));
        List<String> newProperties = newRows.stream()
                .flatMap(row -> row.values().keySet().stream())
                .distinct()
                .limit(MAX_COLUMNS)
                .toList();
        table.setRedraw(false);
        table.setItemCount(Math.min(rows.size(), newRows.size()));
        rows = newRows;
        // Columns keep their order while only the order of the rows changes.
        if (!newRows.isEmpty() && !Set.copyOf(newProperties).equals(Set.copyOf(properties))) {
            properties = newProperties;
            createColumns();
        }
        table.setItemCount(rows.size());
        for (int i = 0; i < rows.size(); i++) {
            fill(table.getItem(i), rows.get(i));
        }
        if (all.size() > rows.size()) {
            new TableItem(table, SWT.NONE).setText("%,d more".formatted(all.size() - rows.size()));
        }
        widenColumns();
        table.setRedraw(true);
    }

    private void createColumns() {
        Stream.of(table.getColumns()).forEach(TableColumn::dispose);
        fixed.forEach(name -> addColumn(name, SWT.LEFT));
        for (String name : properties) {
            boolean numeric = rows.stream().anyMatch(row -> row.values().get(name) instanceof Number);
            addColumn(name, numeric ? SWT.RIGHT : SWT.LEFT);
        }
        // The last column takes the spare width, which would carry its numbers far from the others.
        new TableColumn(table, SWT.LEFT).setWidth(COLUMN_PADDING);
        widenColumns();
    }

    private void addColumn(String name, int alignment) {
        new TableColumn(table, alignment).setText(LegacyActionTools.escapeMnemonics(name));
    }

    private void widenColumns() {
        List<List<String>> sample =
                rows.stream().limit(ROWS_MEASURED).map(this::cellsOf).toList();
        var gc = new GC(table);
        try {
            for (int i = 0; i < table.getColumnCount() - 1; i++) {
                TableColumn column = table.getColumn(i);
                String longest = column.getText() + " ";
                for (List<String> cells : sample) {
                    longest = cells.get(i).length() > longest.length() ? cells.get(i) : longest;
                }
                int width = Math.min(MAX_COLUMN_WIDTH, gc.textExtent(longest).x + COLUMN_PADDING);
                column.setWidth(Math.max(column.getWidth(), width));
            }
        } finally {
            gc.dispose();
        }
    }

    private void fill(TableItem item, Row row) {
        item.setText(cellsOf(row).toArray(String[]::new));
        item.setForeground(row.colour());
    }

    private List<String> cellsOf(Row row) {
        Stream<String> values = properties.stream()
                .map(name -> row.values().containsKey(name)
                        ? Values.cell(row.values().get(name))
                        : "");
        return Stream.concat(row.fixed().stream(), values).toList();
    }

    /** As {@code name=value} pairs, which no spreadsheet takes for a formula. */
    private void copySelection() {
        String text = IntStream.of(table.getSelectionIndices())
                .filter(index -> index < rows.size())
                .sorted()
                .mapToObj(index -> rows.get(index).values().toString())
                .collect(Collectors.joining(System.lineSeparator()));
        if (!text.isEmpty()) {
            var clipboard = new Clipboard(table.getDisplay());
            clipboard.setContents(new Object[] {text}, new Transfer[] {TextTransfer.getInstance()});
            clipboard.dispose();
        }
    }
}
