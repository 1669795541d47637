package dev.weir.ui.latency;

import dev.weir.api.admin.ApplicationStatus;
import dev.weir.api.admin.NodeStatus;
import dev.weir.api.admin.StatementCounters;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.ToLongFunction;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.TableColumn;

/** Each statement's counters and state. */
final class StatementTable {
    /** State counts as growing while its record size has risen in this many of the last readings. */
    private static final int RISES_OF_GROWTH = 2;

    private static final int LAST_READINGS = 0b11_1111_1111;

    /** @param rises a bit for each recent reading, set if the state was then larger than ever before */
    private record Row(String processor, StatementCounters status, long peakBytes, int rises) {
        List<String> key() {
            return List.of(processor, status.name());
        }

        Row then(StatementCounters next) {
            int rose = next.stateBytes() > peakBytes ? 1 : 0;
            return new Row(
                    processor, next, Math.max(peakBytes, next.stateBytes()), (rises << 1 | rose) & LAST_READINGS);
        }

        String note() {
            if (!status.enabled()) {
                return status.reason() == null ? "off" : "off: " + status.reason();
            }
            return Integer.bitCount(rises) >= RISES_OF_GROWTH ? "growing" : "";
        }
    }

    private final SortedTable<Row> table;
    private long deployedMs;

    /** @param open takes a processor and a statement */
    StatementTable(Composite parent, BiConsumer<String, String> open) {
        table = new SortedTable<>(parent, Row::key);
        table.text("Statement", 130, row -> row.status.name());
        table.sortBy(counter("In", StatementCounters::in));
        counter("Out", StatementCounters::out);
        counter("Errors", StatementCounters::errors);
        counter("Rows", StatementCounters::stateRows);
        table.number("State", 70, row -> row.status.stateBytes(), row -> bytes(row.status.stateBytes()));
        table.text("Note", 70, Row::note);
        table.onOpen(row -> open.accept(row.processor, row.status.name()));
    }

    Control control() {
        return table.frame();
    }

    void clear() {
        table.show(List.of());
    }

    void show(ApplicationStatus application) {
        Map<List<String>, Row> earlier = new HashMap<>();
        if (application.deployedMs() == deployedMs) {
            table.rows().forEach(row -> earlier.put(row.key(), row));
        }
        deployedMs = application.deployedMs();
        var rows = new ArrayList<Row>();
        for (NodeStatus node : application.nodes()) {
            for (StatementCounters status : node.statements()) {
                var first = new Row(node.name(), status, status.stateBytes(), 0);
                rows.add(earlier.getOrDefault(first.key(), first).then(status));
            }
        }
        table.show(rows);
    }

    private TableColumn counter(String title, ToLongFunction<StatementCounters> counter) {
        ToLongFunction<Row> value = row -> counter.applyAsLong(row.status);
        return table.number(title, 60, value, row -> PathTable.count(value.applyAsLong(row)));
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
