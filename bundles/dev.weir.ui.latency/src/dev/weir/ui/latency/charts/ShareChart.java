package dev.weir.ui.latency.charts;

import static dev.weir.ui.latency.charts.ChartStyle.color;

import dev.weir.latency.report.Hop;
import dev.weir.latency.report.Trace;
import java.text.NumberFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.CategoryAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.labels.ItemLabelAnchor;
import org.jfree.chart.labels.ItemLabelPosition;
import org.jfree.chart.labels.StandardCategoryItemLabelGenerator;
import org.jfree.chart.plot.CategoryPlot;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.renderer.category.BarRenderer;
import org.jfree.chart.renderer.category.StandardBarPainter;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.category.DefaultCategoryDataset;

/** The share of a path's time in each hop: in the fair sample of events, and in those kept for being slow. */
public final class ShareChart {
    private ShareChart() {}

    public static JFreeChart of(List<Trace> traces, ChartStyle style) {
        var data = new DefaultCategoryDataset();
        addShares(data, "sampled events", traces.stream().filter(Trace::sampled).toList());
        addShares(
                data,
                "slowest events",
                traces.stream().filter(trace -> !trace.sampled()).toList());

        NumberFormat percent = NumberFormat.getPercentInstance(Locale.US);
        var bars = new BarRenderer();
        bars.setBarPainter(new StandardBarPainter());
        bars.setShadowVisible(false);
        bars.setItemMargin(0.05);
        bars.setMaximumBarWidth(0.12);
        for (int i = 0; i < data.getRowCount(); i++) {
            boolean sample = data.getRowKey(i).equals("sampled events");
            bars.setSeriesPaint(
                    i, color(sample ? style.theme().selection() : style.theme().warning()));
        }
        bars.setDefaultItemLabelGenerator(new StandardCategoryItemLabelGenerator("{2}", percent));
        bars.setDefaultPositiveItemLabelPosition(
                new ItemLabelPosition(ItemLabelAnchor.OUTSIDE3, TextAnchor.CENTER_LEFT));
        bars.setDefaultItemLabelFont(style.font());
        bars.setDefaultItemLabelPaint(color(style.theme().text()));
        bars.setDefaultItemLabelsVisible(true);

        var share = new NumberAxis();
        share.setRange(0, 1.12);
        share.setVisible(false);
        var plot = new CategoryPlot(data, new CategoryAxis(), share, bars);
        plot.setOrientation(PlotOrientation.HORIZONTAL);
        plot.setRangeGridlinesVisible(false);
        plot.setNoDataMessage("No hops were recorded. The modes 'sampled' and 'full' record them.");
        return style.chart(plot, true, plot.getDomainAxis(), share);
    }

    /** The last hop, the sink's own time, lies outside an event's latency and is left out. */
    private static void addShares(DefaultCategoryDataset data, String series, List<Trace> traces) {
        var nsByNode = new LinkedHashMap<String, Long>();
        for (Trace trace : traces) {
            for (Hop hop : trace.hops().subList(0, Math.max(0, trace.hops().size() - 1))) {
                nsByNode.merge(hop.node(), hop.durationNs(), Long::sum);
            }
        }
        double totalNs =
                Math.max(1, nsByNode.values().stream().mapToLong(ns -> ns).sum());
        nsByNode.forEach((node, ns) -> data.addValue(ns / totalNs, series, node));
    }
}
