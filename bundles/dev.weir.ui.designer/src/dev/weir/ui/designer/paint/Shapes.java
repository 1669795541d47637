package dev.weir.ui.designer.paint;

import dev.weir.ide.design.scene.Box;
import dev.weir.ide.design.scene.Point;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;

/** Outlines for a {@link Surface}. AWT's geometry classes are plain data, and start no toolkit. */
public final class Shapes {
    private static final int BEND_RADIUS = 8;

    private Shapes() {}

    public static Shape rectangle(Box box) {
        return new Rectangle2D.Float(box.x(), box.y(), box.width(), box.height());
    }

    public static Shape rounded(Box box, int radius) {
        return new RoundRectangle2D.Float(box.x(), box.y(), box.width(), box.height(), 2f * radius, 2f * radius);
    }

    static Shape circle(Point centre, float radius) {
        return new Ellipse2D.Float(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius);
    }

    /** A line through points that are given as x and y offsets from an origin. */
    static Path2D polyline(Point origin, double... offsets) {
        var path = new Path2D.Float();
        path.moveTo(origin.x() + offsets[0], origin.y() + offsets[1]);
        for (int i = 2; i < offsets.length; i += 2) {
            path.lineTo(origin.x() + offsets[i], origin.y() + offsets[i + 1]);
        }
        return path;
    }

    /** A head that points right. */
    static Shape arrowhead(Point tip, int length) {
        Path2D head = polyline(tip, 0, 0, -length, -length * 0.5, -length, length * 0.5);
        head.closePath();
        return head;
    }

    /** A line through the points with rounded bends, which stops {@code shortBy} left of the last. */
    static Shape bent(List<Point> points, int shortBy) {
        var path = new Path2D.Float();
        path.moveTo(points.getFirst().x(), points.getFirst().y());
        for (int i = 1; i < points.size() - 1; i++) {
            Point before = points.get(i - 1);
            Point corner = points.get(i);
            Point after = points.get(i + 1);
            double radius = Math.min(BEND_RADIUS, Math.min(corner.distanceTo(before), corner.distanceTo(after)) / 2);
            path.lineTo(
                    corner.x() + radius * Integer.signum(before.x() - corner.x()),
                    corner.y() + radius * Integer.signum(before.y() - corner.y()));
            path.curveTo(
                    corner.x() + radius / 2 * Integer.signum(before.x() - corner.x()),
                    corner.y() + radius / 2 * Integer.signum(before.y() - corner.y()),
                    corner.x() + radius / 2 * Integer.signum(after.x() - corner.x()),
                    corner.y() + radius / 2 * Integer.signum(after.y() - corner.y()),
                    corner.x() + radius * Integer.signum(after.x() - corner.x()),
                    corner.y() + radius * Integer.signum(after.y() - corner.y()));
        }
        path.lineTo(points.getLast().x() - shortBy, points.getLast().y());
        return path;
    }

    /** The loose curve of a connection that is still being drawn. */
    static Shape slack(Point from, Point to) {
        double pull = Math.max(30, Math.abs(to.x() - from.x()) / 2.0);
        var path = new Path2D.Float();
        path.moveTo(from.x(), from.y());
        path.curveTo(from.x() + pull, from.y(), to.x() - pull, to.y(), to.x(), to.y());
        return path;
    }
}
