package dev.weir.ui.latency.charts;

import static dev.weir.ui.latency.charts.ChartStyle.color;

import dev.weir.ide.design.Role;
import dev.weir.latency.report.LatencyReport.Pause;
import dev.weir.latency.report.PathLatency.Interval;
import dev.weir.ui.designer.paint.Theme;
import java.awt.BasicStroke;
import java.awt.geom.Ellipse2D;
import java.text.SimpleDateFormat;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.function.ToLongFunction;
import java.util.stream.LongStream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.DateAxis;
import org.jfree.chart.plot.IntervalMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.Layer;
import org.jfree.chart.util.ShapeUtils;
import org.jfree.data.Range;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;
import org.jspecify.annotations.Nullable;

/** A path's percentiles second by second. Each garbage collection is a diamond, as high as its pause was long. */
public final class TimelineChart {
    private static final long INTERVAL_MS = 1_000;
    private static final long SHORTEST_SPAN_MS = 10_000;
    private static final int MOST_DOTS = 90;
    private static final int COLLECTIONS = 3;

    private TimelineChart() {}

    /** @param chosenMs the stretch of time that the user has dragged over */
    public static JFreeChart of(
            List<Interval> intervals, List<Pause> pauses, @Nullable Range chosenMs, ChartStyle style) {
        LongSummaryStatistics ends =
                intervals.stream().mapToLong(Interval::timeMs).summaryStatistics();
        long lastMs = intervals.isEmpty() ? System.currentTimeMillis() : ends.getMax();
        long firstMs = Math.min(intervals.isEmpty() ? lastMs : ends.getMin() - INTERVAL_MS, lastMs - SHORTEST_SPAN_MS);
        List<Pause> shown = pauses.stream()
                .filter(pause -> pause.timeMs() >= firstMs && pause.timeMs() <= lastMs)
                .toList();

        var data = new XYSeriesCollection();
        data.addSeries(series("p50", intervals, Interval::p50Ns));
        data.addSeries(series("p99", intervals, Interval::p99Ns));
        data.addSeries(series("max", intervals, Interval::maxNs));
        var collections = new XYSeries("garbage collection");
        shown.forEach(pause -> collections.add((double) pause.timeMs(), (double) Math.max(1, pause.durationNs())));
        data.addSeries(collections);

        var time = new DateAxis();
        time.setRange((double) firstMs, (double) lastMs);
        time.setDateFormatOverride(new SimpleDateFormat("HH:mm:ss", Locale.ROOT));
        var latency = new DurationAxis(
                intervals.stream().mapToLong(Interval::p50Ns).min().orElse(1_000),
                LongStream.concat(
                                intervals.stream().mapToLong(Interval::maxNs),
                                shown.stream().mapToLong(Pause::durationNs))
                        .max()
                        .orElse(1_000_000));
        var plot = new XYPlot(data, time, latency, lines(intervals.size() <= MOST_DOTS, style.theme()));
        if (chosenMs != null) {
            int tint = Theme.mix(style.theme().selection(), 0.2, style.theme().card());
            plot.addDomainMarker(
                    new IntervalMarker(chosenMs.getLowerBound(), chosenMs.getUpperBound(), color(tint)),
                    Layer.BACKGROUND);
        }
        return style.chart(plot, true);
    }

    /** The whole of each interval whose dot lies in a stretch of time, and the stretch itself. */
    public static Range covering(Range draggedMs, List<Interval> intervals) {
        Range covered = draggedMs;
        for (Interval interval : intervals) {
            if (draggedMs.contains(middleOf(interval))) {
                covered = Range.combine(
                        covered, new Range((double) (interval.timeMs() - INTERVAL_MS), (double) interval.timeMs()));
            }
        }
        return covered;
    }

    /** The line breaks where a second passed without events. */
    private static XYSeries series(String name, List<Interval> intervals, ToLongFunction<Interval> value) {
        var series = new XYSeries(name);
        for (int i = 0; i < intervals.size(); i++) {
            Interval interval = intervals.get(i);
            if (i > 0 && interval.timeMs() - intervals.get(i - 1).timeMs() > 2 * INTERVAL_MS) {
                series.add(middleOf(interval) - INTERVAL_MS, null);
            }
            series.add(middleOf(interval), (double) Math.max(1, value.applyAsLong(interval)));
        }
        return series;
    }

    private static double middleOf(Interval interval) {
        return interval.timeMs() - INTERVAL_MS / 2.0;
    }

    private static XYLineAndShapeRenderer lines(boolean withDots, Theme theme) {
        var lines = new XYLineAndShapeRenderer(true, withDots);
        int[] colours = {theme.good(), theme.warning(), theme.accent(Role.PROCESSOR), theme.quietText()};
        for (int i = 0; i < colours.length; i++) {
            lines.setSeriesPaint(i, color(colours[i]));
            lines.setSeriesStroke(i, new BasicStroke(1.5f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            lines.setSeriesShape(i, new Ellipse2D.Float(-1.5f, -1.5f, 3, 3));
        }
        lines.setSeriesLinesVisible(COLLECTIONS, false);
        lines.setSeriesShapesVisible(COLLECTIONS, true);
        lines.setSeriesShape(COLLECTIONS, ShapeUtils.createDiamond(4));
        return lines;
    }
}
