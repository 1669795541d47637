package dev.weir.ui.latency.charts;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import org.eclipse.jface.util.Util;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.Point;
import org.jfree.chart.ChartRenderingInfo;
import org.jfree.chart.JFreeChart;

/**
 * A chart drawn off screen, at the display's scale. JFreeChart draws with AWT; this is the whole bridge to SWT.
 *
 * @param zoom the display's scale, in percent
 * @param dataArea the part inside the axes, in the control's coordinates
 */
record Rendering(JFreeChart chart, ImageData pixels, int zoom, Rectangle2D dataArea) {
    static {
        if (Util.isMac()) {
            // There SWT has the one event loop that a process may run, and AWT would wait for it.
            System.getProperties().putIfAbsent("java.awt.headless", "true");
        }
    }

    static Rendering of(JFreeChart chart, Point size, int zoom) {
        int width = size.x * zoom / 100;
        int height = size.y * zoom / 100;
        var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        var info = new ChartRenderingInfo(null);
        Graphics2D graphics = image.createGraphics();
        try {
            graphics.scale(zoom / 100.0, zoom / 100.0);
            graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
            chart.draw(graphics, new Rectangle2D.Float(0, 0, size.x, size.y), info);
        } finally {
            graphics.dispose();
        }
        var pixels = new ImageData(width, height, 32, new PaletteData(0xff0000, 0xff00, 0xff));
        pixels.setPixels(
                0, 0, width * height, ((DataBufferInt) image.getRaster().getDataBuffer()).getData(), 0);
        return new Rendering(chart, pixels, zoom, info.getPlotInfo().getDataArea());
    }

    ImageData pixelsAt(int wantedZoom) {
        return wantedZoom == zoom
                ? pixels
                : pixels.scaledTo(pixels.width * wantedZoom / zoom, pixels.height * wantedZoom / zoom);
    }
}
