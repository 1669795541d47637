package dev.weir.ide.design.scene;

import dev.weir.ide.design.Diagram;
import dev.weir.ide.design.LinkId;

/**
 * A connection with its line and its label's place.
 *
 * @param extent all that drawing it may touch
 */
public record Arrow(Diagram.Link link, Route route, LabelSlot label, Box extent) {
    private static final int HANDLE_INSET = 14;
    private static final int HANDLE_REACH = 10;

    Arrow(Diagram.Link link, Route route, LabelSlot label) {
        this(link, route, label, route.bounds().union(label.box()).grown(HANDLE_REACH));
    }

    public LinkId id() {
        return link.id();
    }

    /** Where the start of a selected connection is picked up: just clear of the port, which starts a new one. */
    public Point startHandle() {
        return route.start().plus(HANDLE_INSET, 0);
    }

    public Point endHandle() {
        return route.end().plus(-HANDLE_INSET, 0);
    }

    public boolean hasStartAt(Point point) {
        return startHandle().distanceTo(point) <= HANDLE_REACH;
    }

    public boolean hasEndAt(Point point) {
        return endHandle().distanceTo(point) <= HANDLE_REACH;
    }
}
