package dev.weir.ide.design.scene;

/** A place on a diagram, in pixels at 100% zoom; y grows downwards. */
public record Point(int x, int y) {
    public static final Point ORIGIN = new Point(0, 0);

    /** The distance between grid lines. A node's width and height are multiples of it. */
    public static final int GRID = 20;

    public Point plus(int dx, int dy) {
        return new Point(x + dx, y + dy);
    }

    public Point plus(Point offset) {
        return plus(offset.x, offset.y);
    }

    public Point minus(Point other) {
        return plus(-other.x, -other.y);
    }

    /** The nearest crossing of grid lines. */
    public Point snapped() {
        return new Point(Math.round((float) x / GRID) * GRID, Math.round((float) y / GRID) * GRID);
    }

    public double distanceTo(Point other) {
        return Math.hypot(x - other.x, y - other.y);
    }
}
