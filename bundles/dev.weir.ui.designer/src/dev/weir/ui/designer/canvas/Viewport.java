package dev.weir.ui.designer.canvas;

import dev.weir.ide.design.scene.Box;
import dev.weir.ide.design.scene.Point;
import org.eclipse.swt.graphics.Rectangle;

/** Which part of a diagram a canvas shows: the diagram's origin is at ({@code x}, {@code y}) on the canvas. */
public record Viewport(double zoom, int x, int y) {
    static final Viewport INITIAL = new Viewport(1, 40, 40);

    private static final double LEAST_ZOOM = 0.03;
    private static final double MOST_ZOOM = 4;
    private static final int MARGIN = 12;

    /** Centres an area on a canvas, shrunk if need be but never enlarged. */
    static Viewport fitting(Box area, Rectangle canvas) {
        double zoom = Math.clamp(
                Math.min(
                        (canvas.width - 2.0 * MARGIN) / Math.max(1, area.width()),
                        (canvas.height - 2.0 * MARGIN) / Math.max(1, area.height())),
                LEAST_ZOOM,
                1);
        return new Viewport(zoom, (int) (canvas.width / 2.0 - area.centre().x() * zoom), (int)
                (canvas.height / 2.0 - area.centre().y() * zoom));
    }

    public Point toDiagram(int canvasX, int canvasY) {
        return new Point((int) Math.round((canvasX - x) / zoom), (int) Math.round((canvasY - y) / zoom));
    }

    public Box toDiagram(Rectangle area) {
        return Box.between(toDiagram(area.x, area.y), toDiagram(area.x + area.width, area.y + area.height));
    }

    public Rectangle toCanvas(Box box) {
        return new Rectangle(
                (int) Math.floor(box.x() * zoom) + x,
                (int) Math.floor(box.y() * zoom) + y,
                (int) Math.ceil(box.width() * zoom) + 1,
                (int) Math.ceil(box.height() * zoom) + 1);
    }

    Viewport panned(int dx, int dy) {
        return new Viewport(zoom, x + dx, y + dy);
    }

    /** Zooms, leaving in place what is at a point of the canvas. */
    Viewport zoomed(double wanted, int canvasX, int canvasY) {
        double next = Math.clamp(wanted, LEAST_ZOOM, MOST_ZOOM);
        return new Viewport(next, (int) Math.round(canvasX - (canvasX - x) * next / zoom), (int)
                Math.round(canvasY - (canvasY - y) * next / zoom));
    }

    /** Pans as little as will bring a box into view. */
    Viewport revealing(Box box, Rectangle canvas) {
        Rectangle area = toCanvas(box);
        return panned(
                Math.max(-area.x, Math.min(0, canvas.width - area.x - area.width)),
                Math.max(-area.y, Math.min(0, canvas.height - area.y - area.height)));
    }
}
