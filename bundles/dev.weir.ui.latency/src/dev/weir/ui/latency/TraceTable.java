package dev.weir.ui.latency;

import dev.weir.latency.report.Cause;
import dev.weir.latency.report.Durations;
import dev.weir.latency.report.Trace;
import dev.weir.ui.designer.paint.Theme;
import dev.weir.ui.editor.widgets.Values;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Link;
import org.jfree.data.Range;
import org.jspecify.annotations.Nullable;

/** A path's traced events, slowest first. Until the user picks one, the first whose hops are known is shown in detail. */
final class TraceTable {
    private final Link heading;
    private final SortedTable<Trace> table;
    private final Consumer<Optional<Trace>> detail;
    private boolean picked;

    TraceTable(Composite parent, Consumer<Optional<Trace>> detail, Runnable showAll) {
        this.detail = detail;
        var panel = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .spacing(0, 4)
                .extendedMargins(0, 0, 5, 0)
                .applyTo(panel);
        heading = new Link(panel, SWT.NONE);
        heading.addListener(SWT.Selection, event -> showAll.run());
        GridDataFactory.fillDefaults().grab(true, false).indent(6, 0).applyTo(heading);
        table = new SortedTable<>(panel, trace -> List.of(trace.to(), trace.timeMs(), trace.totalNs()));
        GridDataFactory.fillDefaults().grab(true, true).applyTo(table.frame());
        table.text("Time", 96, trace -> Values.timeOfDay(trace.timeMs()));
        table.sortBy(table.number("Latency", 86, Trace::totalNs, trace -> Durations.format(trace.totalNs())));
        table.text("Cause", 150, TraceTable::cause);
        table.colourRows(
                trace -> trace.hops().isEmpty() ? Theme.color(Theme.of(panel).line()) : null);
        table.onSelect(trace -> {
            picked = true;
            detail.accept(Optional.of(trace));
        });
    }

    /** Lets go of the event that the user picked, which otherwise stays in view even once the server has dropped it. */
    void forgetPick() {
        picked = false;
    }

    void show(List<Trace> traces, @Nullable Range withinMs) {
        List<Trace> shown = traces.stream()
                .filter(trace -> withinMs == null || withinMs.contains((double) trace.timeMs()))
                .toList();
        heading.setText(PathTable.count(shown.size())
                + (withinMs == null
                        ? shown.size() == 1 ? " traced event" : " traced events"
                        : " of " + PathTable.count(traces.size()) + " traced events. <a>Show all</a>"));
        table.show(shown);
        if (!picked) {
            table.selectFirst(trace -> !trace.hops().isEmpty());
        }
        if (!picked || table.selection().isPresent()) {
            detail.accept(table.selection());
        }
    }

    private static String cause(Trace trace) {
        Cause cause = trace.cause();
        if (cause == null) {
            return "";
        }
        String name = switch (cause.kind()) {
            case IO -> "I/O";
            case QUEUE -> "full queue";
            default -> cause.kind().toString();
        };
        return cause.node() == null ? name : name + " in " + cause.node();
    }
}
