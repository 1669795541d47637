package dev.weir.ui.latency;

import dev.weir.latency.report.Durations;
import dev.weir.latency.report.LatencyReport;
import dev.weir.latency.report.PathLatency;
import dev.weir.latency.report.PathLatency.BudgetCheck;
import dev.weir.ui.designer.paint.Theme;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;

/** The figures of each path. Beside a baseline, each figure says how it has changed. */
final class PathTable {
    private static final int MOST_ROWS_SHOWN = 4;

    /** @param before the same path in the baseline */
    record Row(PathLatency path, long perSecond, @Nullable PathLatency before) {
        String name() {
            return path.from() + " → " + path.to();
        }
    }

    private final SortedTable<Row> table;
    private final GridData place =
            GridDataFactory.fillDefaults().grab(true, false).create();

    PathTable(Composite parent, Runnable onSelect) {
        table = new SortedTable<>(parent, Row::name);
        table.frame().setLayoutData(place);
        table.text("Path", 150, Row::name);
        table.number("Events", 90, row -> row.path.count(), row -> count(row.path.count()));
        table.number("Per second", 95, Row::perSecond, row -> count(row.perSecond))
                .setToolTipText("The mean over the seconds in which events arrived");
        duration("Mean", PathLatency::meanNs);
        duration("p50", PathLatency::p50Ns);
        duration("p99", PathLatency::p99Ns);
        duration("p99.9", PathLatency::p999Ns);
        duration("p99.99", PathLatency::p9999Ns);
        duration("Max", PathLatency::maxNs);
        table.text("Budget", 130, row -> budgets(row.path));
        table.colourRows(row -> row.path.budgets().stream().allMatch(BudgetCheck::holds)
                ? null
                : Theme.color(Theme.of(parent).error()));
        table.onSelect(row -> onSelect.run());
    }

    static String count(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    void show(LatencyReport report, @Nullable LatencyReport baseline) {
        List<PathLatency> before = baseline == null ? List.of() : baseline.paths();
        table.show(report.paths().stream()
                .map(path -> new Row(path, perSecond(path, report), samePath(path, before)))
                .toList());
        if (table.selection().isEmpty()) {
            table.selectFirst(row -> row.path.count() > 0);
        }
        int rows = Math.clamp(report.paths().size(), 1, MOST_ROWS_SHOWN);
        int height = table.table().getHeaderHeight() + rows * table.table().getItemHeight() + 4;
        if (height != place.heightHint) {
            place.heightHint = height;
            table.frame().requestLayout();
        }
    }

    Optional<Row> selection() {
        return table.selection();
    }

    private void duration(String title, ToLongFunction<PathLatency> figure) {
        table.number(title, 80, row -> figure.applyAsLong(row.path), row -> {
            long ns = figure.applyAsLong(row.path);
            long beforeNs = row.before == null ? 0 : figure.applyAsLong(row.before);
            return row.path.count() == 0 ? "" : Durations.format(ns) + change(ns, beforeNs);
        });
    }

    private static String change(long ns, long beforeNs) {
        if (beforeNs == 0) {
            return "";
        }
        double ratio = (double) ns / beforeNs;
        return ratio >= 2
                ? String.format(Locale.ROOT, " ×%.1f", ratio)
                : String.format(Locale.ROOT, " %+d%%", Math.round((ratio - 1) * 100));
    }

    private static @Nullable PathLatency samePath(PathLatency path, List<PathLatency> others) {
        return others.stream()
                .filter(other -> other.from().equals(path.from()) && other.to().equals(path.to()))
                .findFirst()
                .orElse(null);
    }

    private static long perSecond(PathLatency path, LatencyReport report) {
        return Math.round(path.intervals().stream()
                .mapToLong(PathLatency.Interval::count)
                .average()
                .orElse(path.count() * 1000.0 / Math.max(1000, report.elapsedMs())));
    }

    private static String budgets(PathLatency path) {
        return path.budgets().stream()
                .map(budget -> (budget.holds() ? "✓ p" : "✗ p")
                        + BigDecimal.valueOf(budget.percentile())
                                .stripTrailingZeros()
                                .toPlainString()
                        + " < " + Durations.format(budget.limitNs()))
                .collect(Collectors.joining(", "));
    }
}
