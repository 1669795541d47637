package dev.weir.ui.latency.charts;

import dev.weir.ui.designer.paint.Theme;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.Axis;
import org.jfree.chart.block.BlockBorder;
import org.jfree.chart.plot.Plot;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.ui.HorizontalAlignment;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;

/** Makes a chart look like the rest of the workbench. */
public record ChartStyle(Theme theme, String fontFamily) {
    private static final int FONT_PIXELS = 11;

    static Color color(int rgb) {
        return new Color(rgb);
    }

    Font font() {
        return new Font(fontFamily, Font.PLAIN, FONT_PIXELS);
    }

    JFreeChart chart(XYPlot plot, boolean withLegend) {
        Color grid = color(Theme.mix(theme.border(), 0.45, theme.card()));
        plot.setDomainGridlinePaint(grid);
        plot.setRangeGridlinePaint(grid);
        plot.setDomainGridlineStroke(new BasicStroke(1));
        plot.setRangeGridlineStroke(new BasicStroke(1));
        plot.setAxisOffset(RectangleInsets.ZERO_INSETS);
        return chart(plot, withLegend, plot.getDomainAxis(), plot.getRangeAxis());
    }

    JFreeChart chart(Plot plot, boolean withLegend, Axis... axes) {
        for (Axis axis : axes) {
            axis.setLabelFont(font());
            axis.setLabelPaint(color(theme.quietText()));
            axis.setTickLabelFont(font());
            axis.setTickLabelPaint(color(theme.quietText()));
            axis.setAxisLinePaint(color(theme.border()));
            axis.setTickMarksVisible(false);
        }
        plot.setBackgroundPaint(null);
        plot.setOutlineVisible(false);
        plot.setInsets(new RectangleInsets(withLegend ? 4 : 10, 4, 2, 24));
        plot.setNoDataMessageFont(font());
        plot.setNoDataMessagePaint(color(theme.quietText()));
        var chart = new JFreeChart(null, font(), plot, withLegend);
        chart.setBackgroundPaint(color(theme.card()));
        chart.setTextAntiAlias(true);
        if (withLegend) {
            chart.getLegend().setPosition(RectangleEdge.TOP);
            chart.getLegend().setHorizontalAlignment(HorizontalAlignment.RIGHT);
            chart.getLegend().setFrame(BlockBorder.NONE);
            chart.getLegend().setBackgroundPaint(null);
            chart.getLegend().setItemFont(font());
            chart.getLegend().setItemPaint(color(theme.quietText()));
            chart.getLegend().setItemLabelPadding(new RectangleInsets(2, 3, 2, 10));
        }
        return chart;
    }
}
