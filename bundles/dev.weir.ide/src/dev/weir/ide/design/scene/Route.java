package dev.weir.ide.design.scene;

import java.util.ArrayList;
import java.util.List;

/** The line of a connection: horizontal and vertical segments, from an output port to an input port. */
public record Route(List<Point> points) {
    public Route {
        points = List.copyOf(points);
    }

    /** The route through these corners, less any that do not turn. */
    static Route through(Point... corners) {
        var points = new ArrayList<Point>();
        for (Point corner : corners) {
            if (points.size() >= 2 && inLine(points.get(points.size() - 2), points.getLast(), corner)) {
                points.removeLast();
            }
            if (points.isEmpty() || !points.getLast().equals(corner)) {
                points.add(corner);
            }
        }
        return new Route(points);
    }

    private static boolean inLine(Point a, Point b, Point c) {
        return (a.x() == b.x() && b.x() == c.x()) || (a.y() == b.y() && b.y() == c.y());
    }

    public Point start() {
        return points.getFirst();
    }

    public Point end() {
        return points.getLast();
    }

    public List<Box> segments() {
        var segments = new ArrayList<Box>(points.size());
        for (int i = 1; i < points.size(); i++) {
            segments.add(Box.between(points.get(i - 1), points.get(i)));
        }
        return segments;
    }

    public Box bounds() {
        return segments().stream().reduce(Box.between(start(), end()), Box::union);
    }

    public boolean passesNear(Point point, int tolerance) {
        return segments().stream().anyMatch(segment -> segment.grown(tolerance).contains(point));
    }

    Route moved(Point offset) {
        return new Route(points.stream().map(offset::plus).toList());
    }

    boolean sharesAPortWith(Route other) {
        return start().equals(other.start()) || end().equals(other.end());
    }
}
