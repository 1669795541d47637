package dev.weir.ui.designer.canvas;

import dev.weir.ide.design.Selection;
import dev.weir.ide.design.scene.Box;
import dev.weir.ide.design.scene.Figure;
import dev.weir.ide.design.scene.Point;
import dev.weir.ui.designer.model.Design;
import dev.weir.ui.designer.paint.Emphasis;
import dev.weir.ui.designer.paint.Look;
import dev.weir.ui.designer.paint.ScenePainter;
import java.util.Optional;

/** Selects the nodes that a rectangle touches. Those that were selected already drop out. */
final class MarqueeDrag implements Drag {
    private final Design design;
    private final Point start;
    private Box box;

    MarqueeDrag(Design design, Point start) {
        this.design = design;
        this.start = start;
        box = Box.around(start, 0);
    }

    @Override
    public Optional<Box> moveTo(Point pointer) {
        box = Box.between(start, pointer);
        return Optional.empty();
    }

    @Override
    public void drop() {
        design.select(outcome());
    }

    @Override
    public Look look(Look atRest) {
        Selection outcome = outcome();
        return new Look(node -> outcome.nodes().contains(node) ? Emphasis.SELECTED : Emphasis.NONE, atRest.links());
    }

    @Override
    public void paintOver(ScenePainter painter) {
        painter.paintMarquee(box);
    }

    private Selection outcome() {
        return design.selection()
                .toggled(Selection.of(design.scene().figures().stream()
                        .filter(figure -> figure.box().overlaps(box))
                        .map(Figure::name)
                        .toList()));
    }
}
