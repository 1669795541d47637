package dev.weir.ui.latency.charts;

import dev.weir.latency.report.Durations;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.TextAnchor;

/** A logarithmic axis of nanoseconds that spans whole powers of ten, and labels them as durations. */
final class DurationAxis extends LogAxis {
    private static final long serialVersionUID = 1L;
    private static final int LABEL_WIDTH = 52;
    private static final int LABEL_HEIGHT = 18;

    DurationAxis(long shortestNs, long longestNs) {
        double lowest = Math.floor(Math.log10(Math.max(1, shortestNs)));
        double highest = Math.max(lowest + 1, Math.ceil(Math.log10(Math.max(1, longestNs))));
        setRange(Math.pow(10, lowest), Math.pow(10, highest));
    }

    @Override
    public List<NumberTick> refreshTicks(Graphics2D g2, AxisState state, Rectangle2D area, RectangleEdge edge) {
        boolean horizontal = RectangleEdge.isTopOrBottom(edge);
        double decades = Math.log10(getUpperBound() / getLowerBound());
        double labelsThatFit = horizontal ? area.getWidth() / LABEL_WIDTH : area.getHeight() / LABEL_HEIGHT;
        double step = Math.pow(10, Math.ceil(decades / Math.max(1, labelsThatFit)));
        TextAnchor anchor = horizontal ? TextAnchor.TOP_CENTER : TextAnchor.CENTER_RIGHT;
        var ticks = new ArrayList<NumberTick>();
        for (double ns = getLowerBound(); ns <= getUpperBound() * 1.001; ns *= step) {
            String label = Durations.format(Math.round(ns)).replaceFirst("\\.0+ ", " ");
            ticks.add(new NumberTick(ns, label, anchor, anchor, 0));
        }
        return ticks;
    }
}
