package dev.weir.ide.design.scene;

/** A rectangle on a diagram. A horizontal or vertical line is a box with no height or no width. */
public record Box(int x, int y, int width, int height) {
    public static Box between(Point a, Point b) {
        return new Box(
                Math.min(a.x(), b.x()), Math.min(a.y(), b.y()), Math.abs(a.x() - b.x()), Math.abs(a.y() - b.y()));
    }

    public static Box around(Point centre, int radius) {
        return new Box(centre.x(), centre.y(), 0, 0).grown(radius);
    }

    public int right() {
        return x + width;
    }

    public int bottom() {
        return y + height;
    }

    public Point corner() {
        return new Point(x, y);
    }

    public Point centre() {
        return new Point(x + width / 2, y + height / 2);
    }

    public Box moved(Point offset) {
        return new Box(x + offset.x(), y + offset.y(), width, height);
    }

    public Box grown(int margin) {
        return new Box(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
    }

    public Box union(Box other) {
        return between(
                new Point(Math.min(x, other.x), Math.min(y, other.y)),
                new Point(Math.max(right(), other.right()), Math.max(bottom(), other.bottom())));
    }

    public boolean contains(Point point) {
        return point.x() >= x && point.x() <= right() && point.y() >= y && point.y() <= bottom();
    }

    /** Boxes that only touch do not overlap. */
    public boolean overlaps(Box other) {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
}
