package dev.weir.ui.latency.charts;

import dev.weir.ui.designer.paint.Theme;
import dev.weir.ui.editor.UiThread;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.data.Range;
import org.jspecify.annotations.Nullable;

/** Shows a JFreeChart chart. It is built and drawn in a job, and only while the canvas is being painted. */
public final class ChartCanvas extends Canvas {
    private static final int SMALLEST_SIDE = 40;
    private static final int SHORTEST_DRAG = 4;
    private static final int BAND_ALPHA = 50;

    private record Request(Function<ChartStyle, JFreeChart> builder, ChartStyle style, Point size, int zoom) {}

    private final Job renderer = Job.createSystem("Drawing a latency chart", monitor -> {
        render();
    });
    private volatile @Nullable Request requested;
    private @Nullable Function<ChartStyle, JFreeChart> builder;
    private @Nullable Rendering rendering;
    private @Nullable Image image;

    /** Where a drag began and where it is now, across the canvas. */
    private @Nullable Point band;

    public ChartCanvas(Composite parent) {
        super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND);
        renderer.setPriority(Job.INTERACTIVE);
        addPaintListener(event -> paint(event.gc));
        addDisposeListener(event -> {
            renderer.cancel();
            replaceImage(null);
        });
    }

    /** The builder runs off the UI thread. Null clears the canvas. */
    public void show(@Nullable Function<ChartStyle, JFreeChart> chartBuilder) {
        builder = chartBuilder;
        redraw();
    }

    /** The chart that is on screen. */
    public Optional<JFreeChart> chart() {
        return Optional.ofNullable(builder == null ? null : rendering).map(Rendering::chart);
    }

    /** How far across the canvas a value of the chart's horizontal axis lies. */
    public int xOf(double value) {
        Rendering shown = Optional.ofNullable(rendering).orElseThrow();
        return (int)
                shown.chart().getXYPlot().getDomainAxis().valueToJava2D(value, shown.dataArea(), RectangleEdge.BOTTOM);
    }

    /** Reports the values of the horizontal axis that the user drags over, and a plain click as empty. */
    public void onDrag(Consumer<Optional<Range>> listener) {
        setCursor(getDisplay().getSystemCursor(SWT.CURSOR_CROSS));
        addListener(SWT.MouseDown, event -> band = event.button == 1 ? new Point(event.x, event.x) : null);
        addListener(SWT.MouseMove, event -> {
            if (band != null) {
                band = new Point(band.x, event.x);
                redraw();
            }
        });
        addListener(SWT.MouseUp, event -> {
            Point dragged = band;
            band = null;
            if (dragged != null) {
                listener.accept(valuesBetween(Math.min(dragged.x, event.x), Math.max(dragged.x, event.x)));
                redraw();
            }
        });
    }

    private Optional<Range> valuesBetween(int left, int right) {
        Rendering shown = rendering;
        if (shown == null || right - left < SHORTEST_DRAG || !(shown.chart().getPlot() instanceof XYPlot plot)) {
            return Optional.empty();
        }
        return Optional.of(new Range(
                plot.getDomainAxis().java2DToValue(left, shown.dataArea(), RectangleEdge.BOTTOM),
                plot.getDomainAxis().java2DToValue(right, shown.dataArea(), RectangleEdge.BOTTOM)));
    }

    private void paint(GC gc) {
        Theme theme = Theme.of(this);
        gc.setBackground(Theme.color(theme.card()));
        gc.fillRectangle(getClientArea());
        if (builder == null || Math.min(getSize().x, getSize().y) < SMALLEST_SIDE) {
            return;
        }
        var style = new ChartStyle(theme, getFont().getFontData()[0].getName());
        var wanted = new Request(
                builder, style, getSize(), Math.max(100, getMonitor().getZoom()));
        if (!wanted.equals(requested)) {
            requested = wanted;
            renderer.schedule();
        }
        if (image != null) {
            gc.drawImage(image, 0, 0);
        }
        if (band != null) {
            gc.setAlpha(BAND_ALPHA);
            gc.setBackground(Theme.color(theme.selection()));
            gc.fillRectangle(band.x, 0, band.y - band.x, getSize().y);
        }
    }

    private void render() {
        Request request = requested;
        if (request != null) {
            Rendering drawn = Rendering.of(request.builder.apply(request.style), request.size, request.zoom);
            UiThread.later(this, () -> {
                rendering = drawn;
                replaceImage(new Image(getDisplay(), (ImageDataProvider) drawn::pixelsAt));
                redraw();
            });
        }
    }

    private void replaceImage(@Nullable Image next) {
        if (image != null) {
            image.dispose();
        }
        image = next;
    }
}
