package dev.weir.ui.designer.canvas;

import dev.weir.ide.design.Stencil;
import dev.weir.ide.design.scene.Arrangement;
import dev.weir.ide.design.scene.Arrow;
import dev.weir.ide.design.scene.Box;
import dev.weir.ide.design.scene.Figure;
import dev.weir.ide.design.scene.Point;
import dev.weir.ui.designer.model.Design;
import dev.weir.ui.designer.model.Gestures;
import java.util.List;
import java.util.Optional;

/** The canvas as the palette sees it: a place to drag a stencil to, or to add one to without dragging. */
public record Dropper(DiagramCanvas canvas) {
    /** Follows a drag that began in the palette. The position is on the display. */
    public void dragTo(Stencil stencil, int displayX, int displayY) {
        org.eclipse.swt.graphics.Point at = canvas.toControl(displayX, displayY);
        if (!canvas.getClientArea().contains(at)) {
            canvas.end(false);
            return;
        }
        if (canvas.drag().isEmpty()) {
            canvas.begin(new StencilDrag(new Gestures(canvas.design()), stencil, canvas::snap));
        }
        canvas.dragTo(canvas.viewport().toDiagram(at.x, at.y));
    }

    public void end(boolean dropped) {
        if (dropped && canvas.drag().isPresent()) {
            canvas.forceFocus();
        }
        canvas.end(dropped);
    }

    /** Adds a node into the selected connection, or to the right of the selected node, or else in the first free place. */
    public void add(Stencil stencil) {
        Design design = canvas.design();
        var gestures = new Gestures(design);
        canvas.holdStill();
        Optional<Arrow> arrow = design.selection().onlyLink().flatMap(design.scene()::arrow);
        Point wanted = design.selection()
                .onlyNode()
                .flatMap(design.scene()::figure)
                .map(figure -> new Point(
                        figure.box().right() + Arrangement.COLUMN_GAP,
                        figure.box().y()))
                .or(() -> arrow.map(line -> line.label().box().corner().snapped()))
                .orElse(canvas.viewport()
                        .toDiagram(2 * Point.GRID, 2 * Point.GRID)
                        .snapped());
        List<Box> taken = design.scene().figures().stream().map(Figure::box).toList();
        Point corner = Arrangement.firstFreeBelow(Figure.plainBox(wanted), taken);
        if (arrow.isPresent() && stencil.role().passesEventsOn()) {
            gestures.insert(stencil, arrow.get(), corner);
        } else {
            gestures.add(stencil, corner);
        }
        canvas.revealSelection();
        canvas.forceFocus();
    }
}
