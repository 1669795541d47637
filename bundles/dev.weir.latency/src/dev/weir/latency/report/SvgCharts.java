package dev.weir.latency.report;

import dev.weir.latency.report.LatencyReport.Pause;
import dev.weir.latency.report.PathLatency.Bucket;
import dev.weir.latency.report.PathLatency.Interval;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.function.LongToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The charts of the HTML reports. They hold figures only, never a user's text. */
public final class SvgCharts {
    private static final int LEFT = 60;
    private static final int RIGHT = 840;
    private static final int TOP = 20;
    private static final int BOTTOM = 200;
    private static final int LEGEND_STEP = 64;

    private final StringBuilder svg = new StringBuilder("<svg viewBox=\"0 0 880 225\" role=\"img\">\n");

    /** Whole powers of ten, spread over a stretch of the picture. */
    private record LogAxis(int lowest, int highest, int start, int end) {
        static LogAxis covering(long least, long most, int start, int end) {
            int lowest = (int) Math.log10((double) Math.max(1, least));
            return new LogAxis(lowest, Math.max(lowest + 1, (int) Math.ceil(Math.log10((double) most))), start, end);
        }

        double place(double value) {
            return start + (end - start) * (Math.log10(Math.max(1, value)) - lowest) / (highest - lowest);
        }

        LongStream ticks() {
            return IntStream.rangeClosed(lowest, highest).mapToLong(power -> Math.round(Math.pow(10, power)));
        }
    }

    private SvgCharts() {}

    /** Events by latency. Both axes are logarithmic, so that the few slow ones show. */
    public static String distribution(List<Bucket> buckets) {
        if (buckets.isEmpty()) {
            return "";
        }
        SvgCharts chart = new SvgCharts();
        LogAxis x =
                LogAxis.covering(buckets.getFirst().fromNs(), buckets.getLast().toNs(), LEFT, RIGHT);
        LogAxis y = LogAxis.covering(
                1, buckets.stream().mapToLong(Bucket::count).max().orElse(1), BOTTOM - 8, TOP);
        y.ticks().forEach(count -> chart.level(y.place(count), String.format(Locale.ROOT, "%,d", count)));
        x.ticks().forEach(nanos -> chart.label(x.place(nanos), BOTTOM + 16, "middle", Durations.format(nanos)));
        for (Bucket bucket : buckets) {
            double left = x.place(bucket.fromNs());
            double top = y.place(bucket.count());
            chart.add(
                    "<rect class=\"bar\" x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\"><title>%,d from %s</title></rect>",
                    left,
                    top,
                    Math.max(1, x.place(bucket.toNs()) - left - 1),
                    BOTTOM - top,
                    bucket.count(),
                    Durations.format(bucket.fromNs()));
        }
        return chart.svg + "</svg>\n";
    }

    /** Each second's median, p99 and maximum, with a dashed line for each garbage collection. */
    static String overTime(List<Interval> intervals, List<Pause> pauses) {
        SvgCharts chart = new SvgCharts();
        long firstMs = intervals.getFirst().timeMs();
        long lastMs = intervals.getLast().timeMs();
        LongToDoubleFunction x =
                timeMs -> LEFT + (RIGHT - LEFT) * (timeMs - firstMs) / (double) Math.max(1, lastMs - firstMs);
        LogAxis y = LogAxis.covering(
                intervals.stream().mapToLong(Interval::p50Ns).min().orElse(1),
                intervals.stream().mapToLong(Interval::maxNs).max().orElse(1),
                BOTTOM,
                TOP);
        y.ticks().forEach(nanos -> chart.level(y.place(nanos), Durations.format(nanos)));
        chart.label(
                LEFT,
                BOTTOM + 16,
                "start",
                Instant.ofEpochSecond(firstMs / 1_000).toString());
        chart.label(
                RIGHT, BOTTOM + 16, "end", Instant.ofEpochSecond(lastMs / 1_000).toString());
        pauses.stream()
                .filter(pause -> pause.timeMs() >= firstMs && pause.timeMs() <= lastMs)
                .forEach(pause -> chart.add(
                        "<path d=\"M%.1f %dV%d\" stroke=\"gray\" stroke-dasharray=\"3\"><title>collection, %s</title></path>",
                        x.applyAsDouble(pause.timeMs()), TOP, BOTTOM, Durations.format(pause.durationNs())));
        record Series(String name, String colour, ToLongFunction<Interval> nanos) {}
        int legendX = LEFT;
        for (Series series : List.of(
                new Series("p50", "#2f7ed8", Interval::p50Ns),
                new Series("p99", "#e59a1d", Interval::p99Ns),
                new Series("max", "#d9534f", Interval::maxNs))) {
            String points = intervals.stream()
                    .map(each -> String.format(
                            Locale.ROOT,
                            "%.1f,%.1f",
                            x.applyAsDouble(each.timeMs()),
                            y.place(series.nanos.applyAsLong(each))))
                    .collect(Collectors.joining(" "));
            chart.add(
                    "<polyline points=\"%s\" fill=\"none\" stroke=\"%s\" stroke-width=\"1.5\"/>",
                    points, series.colour);
            chart.add("<path d=\"M%d 7h16\" stroke=\"%s\" stroke-width=\"3\"/>", legendX, series.colour);
            chart.label(legendX + 20, 11, "start", series.name);
            legendX += LEGEND_STEP;
        }
        return chart.svg + "</svg>\n";
    }

    private void level(double y, String text) {
        add("<path class=\"grid\" d=\"M%d %.1fH%d\"/>", LEFT, y, RIGHT);
        label(LEFT - 6, y + 4, "end", text);
    }

    private void label(double x, double y, String anchor, String text) {
        add("<text x=\"%.1f\" y=\"%.1f\" text-anchor=\"%s\">%s</text>", x, y, anchor, text);
    }

    private void add(String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values)).append('\n');
    }
}
