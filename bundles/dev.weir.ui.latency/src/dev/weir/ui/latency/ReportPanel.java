package dev.weir.ui.latency;

import dev.weir.latency.report.LatencyReport;
import dev.weir.latency.report.PathLatency;
import dev.weir.latency.report.Trace;
import dev.weir.ui.designer.NodeSources;
import dev.weir.ui.latency.charts.ChartCanvas;
import dev.weir.ui.latency.charts.DistributionChart;
import dev.weir.ui.latency.charts.ShareChart;
import dev.weir.ui.latency.charts.TimelineChart;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.jfree.data.Range;
import org.jspecify.annotations.Nullable;

/** A report, from the whole to the part: the paths; the selected path's charts and events; the selected event's hops. */
final class ReportPanel extends Composite {
    private final PathTable paths;
    private final ChartCanvas distribution;
    private final ChartCanvas timeline;
    private final ChartCanvas shares;
    private final StatementTable statements;
    private final TraceTable traces;
    private final Waterfall waterfall;
    private @Nullable LatencyReport report;
    private @Nullable Range chosenMs;

    ReportPanel(Composite parent) {
        super(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 2).applyTo(this);
        paths = new PathTable(this, () -> choose(Optional.empty()));
        var columns = new SashForm(this, SWT.HORIZONTAL | SWT.SMOOTH);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(columns);

        var tabs = new CTabFolder(columns, SWT.TOP | SWT.FLAT);
        distribution = new ChartCanvas(tabs);
        timeline = new ChartCanvas(tabs);
        shares = new ChartCanvas(tabs);
        statements = new StatementTable(tabs, this::open);
        addTab(tabs, "Distribution", "How many events took how long", distribution);
        addTab(tabs, "Over time", "Drag over a spike to list its events", timeline);
        addTab(tabs, "By hop", "The share of the time in each hop", shares);
        addTab(tabs, "Statements", "Each statement of the running application", statements.control());
        tabs.setSelection(0);
        tabs.addListener(
                SWT.Selection,
                event -> columns.setMaximizedControl(
                        tabs.getSelection().getControl() == statements.control() ? tabs : null));
        timeline.onDrag(this::choose);

        traces = new TraceTable(columns, this::showInDetail, () -> choose(Optional.empty()));
        waterfall = new Waterfall(columns, hop -> open(hop.node(), hop.statement()));
        columns.setWeights(33, 27, 40);
    }

    StatementTable statements() {
        return statements;
    }

    void show(LatencyReport next, @Nullable LatencyReport baseline) {
        if (report == null || report.startedMs() != next.startedMs()) {
            chosenMs = null;
            traces.forgetPick();
        }
        report = next;
        paths.show(next, baseline);
        showPath();
    }

    private void choose(Optional<Range> draggedMs) {
        chosenMs = draggedMs
                .flatMap(dragged -> paths.selection()
                        .map(row -> TimelineChart.covering(dragged, row.path().intervals())))
                .orElse(null);
        traces.forgetPick();
        showPath();
    }

    private void showPath() {
        LatencyReport shown = report;
        PathTable.Row row = paths.selection().orElse(null);
        if (shown == null || row == null) {
            List.of(distribution, timeline, shares).forEach(chart -> chart.show(null));
            traces.show(List.of(), null);
            return;
        }
        PathLatency path = row.path();
        Range chosen = chosenMs;
        List<Trace> ofPath = shown.traces().stream()
                .filter(trace -> trace.from().equals(path.from()) && trace.to().equals(path.to()))
                .toList();
        distribution.show(style -> DistributionChart.of(path, row.before(), style));
        timeline.show(style -> TimelineChart.of(path.intervals(), shown.pauses(), chosen, style));
        shares.show(style -> ShareChart.of(ofPath, style));
        traces.show(ofPath, chosen);
    }

    private void showInDetail(Optional<Trace> trace) {
        waterfall.show(trace);
    }

    private void open(String node, @Nullable String statement) {
        if (report != null) {
            NodeSources.openDeployed(report.application(), node, statement);
        }
    }

    private static void addTab(CTabFolder tabs, String title, String help, Control control) {
        var tab = new CTabItem(tabs, SWT.NONE);
        tab.setText(title);
        tab.setToolTipText(help);
        tab.setControl(control);
    }
}
