package dev.weir.ide.design.scene;

import dev.weir.ide.design.Placement;
import java.util.Collection;
import java.util.HashMap;
import java.util.Set;
import java.util.stream.Collectors;

/** Small changes of placement that keep nodes from covering each other, and otherwise leave them where they are. */
public final class Arrangement {
    /** The gap between a node and the next downstream, which holds a connection's label. */
    public static final int COLUMN_GAP = 120;

    public static final int ROW_GAP = 40;

    private Arrangement() {}

    /** The wanted corner, or the first below it at which a box of this size is clear of all the others. */
    public static Point firstFreeBelow(Box wanted, Collection<Box> taken) {
        Box box = wanted;
        while (taken.stream().anyMatch(box.grown(ROW_GAP - 1)::overlaps)) {
            box = box.moved(new Point(0, Point.GRID));
        }
        return box.corner();
    }

    /** Expands or collapses a processor. The nodes to its right and below it give way, and come back. */
    public static Placement toggle(Scene scene, Placement placement, Figure processor) {
        boolean expand = processor.interior() == null;
        Box before = processor.box();
        Box after = Figure.of(processor.node(), before.corner(), expand).box();
        var moved = new HashMap<String, Point>();
        for (Figure other : scene.figures()) {
            Box box = other.box();
            if (box.x() >= before.right()) {
                moved.put(other.name(), box.corner().plus(after.width() - before.width(), 0));
            } else if (box.y() >= before.bottom() && box.right() > before.x()) {
                moved.put(other.name(), box.corner().plus(0, after.height() - before.height()));
            }
        }
        return placement.with(moved).withExpanded(processor.name(), expand);
    }

    /**
     * Puts a node on a connection, in line with its target. If the gap there is too narrow, everything from the target
     * rightwards moves over.
     */
    public static Placement insert(Scene scene, Placement placement, Arrow arrow, String node, Point dropped) {
        Point start = arrow.route().start();
        Point end = arrow.route().end();
        int shortfall = Figure.WIDTH + 2 * COLUMN_GAP - (end.x() - start.x());
        var corners = new HashMap<String, Point>();
        if (end.x() <= start.x() || shortfall <= 0) {
            corners.put(node, dropped);
            return placement.with(corners);
        }
        Set<String> downstream = scene.figures().stream()
                .filter(figure -> figure.box().x() >= end.x())
                .map(Figure::name)
                .collect(Collectors.toSet());
        corners.put(node, new Point(start.x() + COLUMN_GAP, end.y() - Figure.HEIGHT / 2));
        return placement.shifted(downstream, new Point(shortfall, 0)).with(corners);
    }
}
