package dev.weir.ui.latency.charts;

import static dev.weir.ui.latency.charts.ChartStyle.color;

import dev.weir.latency.report.PathLatency;
import dev.weir.latency.report.PathLatency.Bucket;
import java.awt.BasicStroke;
import java.text.NumberFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberTickUnit;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.StandardXYBarPainter;
import org.jfree.chart.renderer.xy.XYBarRenderer;
import org.jfree.chart.ui.RectangleAnchor;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.xy.XYIntervalSeries;
import org.jfree.data.xy.XYIntervalSeriesCollection;
import org.jspecify.annotations.Nullable;

/** A path's histogram. Both axes are logarithmic, so that one slow event shows beside a million fast ones. */
public final class DistributionChart {
    /** Below 1, so that a bucket with one event has a bar. */
    private static final double FLOOR = 0.5;

    private static final int MOST_COUNT_LABELS = 6;

    private DistributionChart() {}

    /** @param baseline the same path in an earlier recording, to be drawn with it */
    public static JFreeChart of(PathLatency path, @Nullable PathLatency baseline, ChartStyle style) {
        var data = new XYIntervalSeriesCollection();
        data.addSeries(series("now", path.histogram()));
        List<Bucket> all = path.histogram();
        if (baseline != null) {
            data.addSeries(series("before", baseline.histogram()));
            all = Stream.concat(all.stream(), baseline.histogram().stream()).toList();
        }
        var latency = new DurationAxis(
                all.stream().mapToLong(Bucket::fromNs).min().orElse(1_000),
                all.stream().mapToLong(Bucket::toNs).max().orElse(1_000_000));
        long tallest = all.stream().mapToLong(Bucket::count).max().orElse(1);
        var plot = new XYPlot(data, latency, countAxis(tallest), bars(style));
        plot.setForegroundAlpha(baseline == null ? 1 : 0.7f);
        plot.setNoDataMessage("No event has taken this path yet.");
        if (path.count() > 0) {
            plot.addDomainMarker(marker("p50", path.p50Ns(), style.theme().good(), style, true));
            plot.addDomainMarker(marker("p99", path.p99Ns(), style.theme().warning(), style, false));
        }
        return style.chart(plot, baseline != null);
    }

    private static XYIntervalSeries series(String name, List<Bucket> buckets) {
        var series = new XYIntervalSeries(name);
        for (Bucket bucket : buckets) {
            double from = Math.max(1, bucket.fromNs());
            series.add(from, from, (double) bucket.toNs(), (double) bucket.count(), FLOOR, (double) bucket.count());
        }
        return series;
    }

    private static LogAxis countAxis(long tallest) {
        double top = Math.max(10, tallest * 4.0);
        var axis = new LogAxis("events");
        axis.setRange(FLOOR, top);
        axis.setTickUnit(new NumberTickUnit(Math.ceil(Math.log10(top) / MOST_COUNT_LABELS)));
        axis.setMinorTickCount(0);
        axis.setNumberFormatOverride(NumberFormat.getCompactNumberInstance(Locale.US, NumberFormat.Style.SHORT));
        return axis;
    }

    private static XYBarRenderer bars(ChartStyle style) {
        var bars = new XYBarRenderer();
        bars.setUseYInterval(true);
        bars.setBarPainter(new StandardXYBarPainter());
        bars.setShadowVisible(false);
        bars.setSeriesPaint(0, color(style.theme().selection()));
        bars.setSeriesPaint(1, color(style.theme().line()));
        return bars;
    }

    private static ValueMarker marker(String label, long ns, int colour, ChartStyle style, boolean labelOnLeft) {
        var dashes = new BasicStroke(1, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {4, 3}, 0);
        var marker = new ValueMarker((double) Math.max(1, ns), color(colour), dashes);
        marker.setLabel(label);
        marker.setLabelFont(style.font());
        marker.setLabelPaint(color(colour));
        marker.setLabelBackgroundColor(color(style.theme().card()));
        marker.setLabelOffset(new RectangleInsets(0, 4, 0, 4));
        marker.setLabelAnchor(labelOnLeft ? RectangleAnchor.TOP_LEFT : RectangleAnchor.TOP_RIGHT);
        marker.setLabelTextAnchor(labelOnLeft ? TextAnchor.TOP_RIGHT : TextAnchor.TOP_LEFT);
        return marker;
    }
}
