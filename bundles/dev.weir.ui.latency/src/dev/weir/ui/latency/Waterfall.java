package dev.weir.ui.latency;

import dev.weir.ide.design.Role;
import dev.weir.latency.report.Cause;
import dev.weir.latency.report.Durations;
import dev.weir.latency.report.Hop;
import dev.weir.latency.report.Trace;
import dev.weir.ui.designer.paint.Theme;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;

/** One event in detail: a row and a bar for each hop, then what held it up and its values. */
final class Waterfall {
    private static final int BAR_COLUMN = 3;
    private static final int BAR_HEIGHT = 10;
    private static final int THINNEST_BAR = 2;
    private static final int NOTES_HEIGHT = 52;

    private final Label heading;
    private final SortedTable<Hop> hops;
    private final Text notes;
    private @Nullable Trace trace;

    Waterfall(Composite parent, Consumer<Hop> open) {
        var panel = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .spacing(0, 4)
                .extendedMargins(0, 0, 5, 0)
                .applyTo(panel);
        heading = new Label(panel, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, false).indent(6, 0).applyTo(heading);
        hops = new SortedTable<>(panel, hop -> hop);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(hops.frame());
        hops.text("Hop", 120, hop -> hop.statement() == null ? hop.node() : hop.node() + ": " + hop.statement())
                .setToolTipText("Double-click a hop to open its statement or class");
        hops.number("Enters", 68, Hop::enterNs, hop -> Durations.format(hop.enterNs()));
        hops.number("Takes", 68, Hop::durationNs, hop -> Durations.format(hop.durationNs()));
        hops.text("Timeline", 130, hop -> "")
                .setToolTipText("The hollow bar is the sink's own time, which is not part of the latency");
        hops.text("Thread", 110, Hop::thread);
        hops.table().addListener(SWT.PaintItem, this::paintBar);
        hops.onOpen(open);
        notes = new Text(panel, SWT.MULTI | SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
        GridDataFactory.fillDefaults()
                .hint(SWT.DEFAULT, NOTES_HEIGHT)
                .indent(6, 0)
                .applyTo(notes);
    }

    void show(Optional<Trace> shown) {
        if (shown.equals(Optional.ofNullable(trace))) {
            return;
        }
        trace = shown.orElse(null);
        heading.setText(shown.map(Waterfall::title).orElse("").replace("&", "&&"));
        heading.setToolTipText(heading.getText());
        hops.show(shown.map(Trace::hops).orElse(List.of()));
        notes.setText(shown.map(Waterfall::notes).orElse(""));
    }

    private static String title(Trace trace) {
        Cause cause = trace.cause();
        String total = Durations.format(trace.totalNs()) + " from " + trace.from() + " to " + trace.to();
        return cause == null ? total : total + ": " + cause.detail();
    }

    private static String notes(Trace trace) {
        var lines = new ArrayList<String>();
        Cause cause = trace.cause();
        if (trace.hops().isEmpty()) {
            lines.add("Only this event's total was recorded. The mode 'full' records the hops of every slow event.");
        }
        lines.add(trace.event().entrySet().stream()
                .map(property -> property.getKey() + " = " + property.getValue())
                .collect(Collectors.joining(",  ")));
        if (cause != null) {
            cause.stack().forEach(frame -> lines.add("    at " + frame));
        }
        return String.join("\n", lines).strip();
    }

    private void paintBar(Event event) {
        var item = (TableItem) event.item;
        int index = hops.table().indexOf(item);
        Trace shown = trace;
        if (event.index != BAR_COLUMN
                || shown == null
                || index < 0
                || index >= hops.rows().size()) {
            return;
        }
        Hop hop = hops.rows().get(index);
        Hop last = shown.hops().getLast();
        Rectangle cell = item.getBounds(BAR_COLUMN);
        double pixelsPerNs = (cell.width - 10.0 - THINNEST_BAR) / Math.max(1, last.exitNs());
        var bar = new Rectangle(
                event.x + 4 + (int) (hop.enterNs() * pixelsPerNs),
                event.y + (event.height - BAR_HEIGHT) / 2,
                Math.max(THINNEST_BAR, (int) (hop.durationNs() * pixelsPerNs)),
                BAR_HEIGHT);
        Theme theme = Theme.of(hops.table());
        int colour = theme.accent(roleOf(hop));
        event.gc.setBackground(Theme.color(hop.equals(last) ? Theme.mix(colour, 0.2, theme.card()) : colour));
        event.gc.fillRectangle(bar);
        event.gc.setForeground(Theme.color(colour));
        event.gc.drawRectangle(bar);
    }

    private static Role roleOf(Hop hop) {
        return switch (hop.kind()) {
            case "adapter" -> hop.enterNs() == 0 ? Role.INPUT : Role.OUTPUT;
            case "processor" -> Role.PROCESSOR;
            case "pojo" -> Role.POJO;
            default -> Role.CHANNEL;
        };
    }
}
