package dev.weir.ui.designer.canvas;

import dev.weir.ide.design.LinkId;
import dev.weir.ide.design.scene.Arrow;
import dev.weir.ide.design.scene.Box;
import dev.weir.ide.design.scene.Figure;
import dev.weir.ide.design.scene.Point;
import dev.weir.ide.design.scene.Scene;
import dev.weir.ui.designer.model.Gestures;
import dev.weir.ui.designer.paint.Emphasis;
import dev.weir.ui.designer.paint.Look;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Moves the selected nodes. One that has no connections yet, and passes events on, can be dropped into a connection. */
final class MoveDrag implements Drag {

    private final Gestures gestures;
    private final Figure held;
    private final Point grip;
    private final UnaryOperator<Point> snap;
    private final Scene original;
    private final Set<String> nodes;
    private final boolean insertable;
    private Scene moved;
    private Point offset = Point.ORIGIN;
    private Optional<Arrow> under = Optional.empty();

    MoveDrag(Gestures gestures, Figure held, Point grip, UnaryOperator<Point> snap) {
        this.gestures = gestures;
        this.held = held;
        this.grip = grip;
        this.snap = snap;
        original = gestures.design().scene();
        moved = original;
        nodes = gestures.design().selection().nodes();
        insertable = nodes.size() == 1
                && held.node().role().passesEventsOn()
                && original.arrows().stream().noneMatch(arrow -> arrow.id().touches(held.name()));
    }

    @Override
    public Optional<Box> moveTo(Point pointer) {
        Point corner = held.box().corner();
        Optional<Box> before = affected();
        offset = snap.apply(corner.plus(pointer.minus(grip))).minus(corner);
        moved = original.moved(nodes, offset);
        under = insertable ? original.arrowAt(pointer) : Optional.empty();
        return before.flatMap(area -> affected().map(area::union));
    }

    @Override
    public void drop() {
        under.ifPresentOrElse(
                arrow -> gestures.insert(held.name(), arrow, held.box().corner().plus(offset)),
                () -> gestures.move(offset));
    }

    @Override
    public Scene scene(Scene atRest) {
        return moved;
    }

    @Override
    public Look look(Look atRest) {
        return under.map(arrow -> atRest.with(arrow.id(), Emphasis.CHOSEN)).orElse(atRest);
    }

    private Optional<Box> affected() {
        Stream<Arrow> arrows =
                Stream.concat(under.stream(), moved.arrows().stream().filter(arrow -> moves(arrow.id())));
        return Stream.concat(
                        nodes.stream()
                                .flatMap(name -> moved.figure(name).stream())
                                .map(Figure::extent),
                        arrows.map(Arrow::extent))
                .reduce(Box::union);
    }

    private boolean moves(LinkId link) {
        return nodes.contains(link.from()) || nodes.contains(link.to());
    }
}
