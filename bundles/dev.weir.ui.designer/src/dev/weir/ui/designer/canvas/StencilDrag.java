package dev.weir.ui.designer.canvas;

import dev.weir.ide.design.Diagram;
import dev.weir.ide.design.Stencil;
import dev.weir.ide.design.scene.Arrow;
import dev.weir.ide.design.scene.Box;
import dev.weir.ide.design.scene.Figure;
import dev.weir.ide.design.scene.Point;
import dev.weir.ui.designer.model.Gestures;
import dev.weir.ui.designer.paint.Emphasis;
import dev.weir.ui.designer.paint.FigurePainter;
import dev.weir.ui.designer.paint.Look;
import dev.weir.ui.designer.paint.ScenePainter;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Brings a new node from the palette, to an empty place or into a connection. */
final class StencilDrag implements Drag {
    private final Gestures gestures;
    private final Stencil stencil;
    private final UnaryOperator<Point> snap;
    private Point corner = Point.ORIGIN;
    private Optional<Arrow> under = Optional.empty();

    StencilDrag(Gestures gestures, Stencil stencil, UnaryOperator<Point> snap) {
        this.gestures = gestures;
        this.stencil = stencil;
        this.snap = snap;
    }

    @Override
    public Optional<Box> moveTo(Point pointer) {
        corner = snap.apply(pointer.plus(-Figure.WIDTH / 2, -Figure.HEIGHT / 2));
        under = stencil.role().passesEventsOn() ? gestures.design().scene().arrowAt(pointer) : Optional.empty();
        return Optional.empty();
    }

    @Override
    public void drop() {
        under.ifPresentOrElse(arrow -> gestures.insert(stencil, arrow, corner), () -> gestures.add(stencil, corner));
    }

    @Override
    public Look look(Look atRest) {
        return under.map(arrow -> Look.PLAIN.with(arrow.id(), Emphasis.CHOSEN)).orElse(Look.PLAIN);
    }

    /** Over a connection the node is lifted, so as not to hide the line that it will join. */
    @Override
    public void paintOver(ScenePainter painter) {
        String detail = under.isPresent() ? "insert here" : stencil.label();
        var node = new Diagram.Node(stencil.name(), stencil.role(), detail, List.of(), List.of());
        new FigurePainter(painter.surface(), painter.theme())
                .paint(
                        Figure.of(node, under.isPresent() ? corner.plus(0, -Figure.HEIGHT) : corner, false),
                        under.isPresent() ? Emphasis.CHOSEN : Emphasis.SELECTED);
    }
}
