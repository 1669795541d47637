package dev.weir.ui.latency;

import dev.weir.api.admin.ApplicationStatus;
import dev.weir.api.admin.StatementCounters;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.ToLongFunction;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** Each statement's counters and state, the costliest first. */
final class StatementTable {
    private record Row(String processor, StatementCounters counters) {
        String note() {
            if (!counters.enabled()) {
                return counters.reason() == null ? "off" : "off: " + counters.reason();
            }
            return counters.growing() ? "growing" : "";
        }
    }

    private final SortedTable<Row> table;

    /** @param open takes a processor and a statement */
    StatementTable(Composite parent, BiConsumer<String, String> open) {
        table = new SortedTable<>(parent, row -> List.of(row.processor, row.counters.name()));
        table.text("Statement", 150, row -> row.counters.name());
        table.text("Processor", 100, Row::processor);
        counter("In", StatementCounters::in);
        counter("Out", StatementCounters::out);
        counter("Errors", StatementCounters::errors);
        table.sortBy(table.number(
                "Time share",
                90,
                row -> Math.round(row.counters.timeShare() * 1e9),
                row -> String.format(Locale.ROOT, "%.1f%%", 100 * row.counters.timeShare())));
        counter("Rows held", StatementCounters::stateRows);
        table.number("Bytes held", 80, row -> row.counters.stateBytes(), row -> bytes(row.counters.stateBytes()));
        table.text("Note", 120, Row::note);
        table.onOpen(row -> open.accept(row.processor, row.counters.name()));
    }

    Control control() {
        return table.frame();
    }

    void clear() {
        table.show(List.of());
    }

    void show(ApplicationStatus application) {
        table.show(application.nodes().stream()
                .flatMap(node -> node.statements().stream().map(counters -> new Row(node.name(), counters)))
                .toList());
    }

    private void counter(String title, ToLongFunction<StatementCounters> counter) {
        ToLongFunction<Row> value = row -> counter.applyAsLong(row.counters);
        table.number(title, 80, value, row -> PathTable.count(value.applyAsLong(row)));
    }

    private static String bytes(long bytes) {
        if (bytes < 1_000) {
            return bytes + " B";
        }
        return bytes < 1_000_000
                ? String.format(Locale.ROOT, "%.1f KB", bytes / 1e3)
                : String.format(Locale.ROOT, "%,.1f MB", bytes / 1e6);
    }
}
