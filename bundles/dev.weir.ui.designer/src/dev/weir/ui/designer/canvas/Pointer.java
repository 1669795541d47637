package dev.weir.ui.designer.canvas;

import dev.weir.ide.design.Selection;
import dev.weir.ide.design.scene.Arrow;
import dev.weir.ide.design.scene.Box;
import dev.weir.ide.design.scene.Figure;
import dev.weir.ide.design.scene.Interior;
import dev.weir.ide.design.scene.Point;
import dev.weir.ui.designer.NodeSources;
import dev.weir.ui.designer.model.Design;
import dev.weir.ui.designer.model.Gestures;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.jspecify.annotations.Nullable;

/** Turns the mouse's events on a canvas into selections and gestures. */
public final class Pointer {
    /** How far the pointer must move with the button down before a click becomes a drag. */
    private static final int SLOP = 4;

    private static final int WHEEL_STEP = 18;
    private static final int EDGE_STEP = 12;
    private static final double WHEEL_ZOOM = 1.05;

    private final DiagramCanvas canvas;
    private final Design design;
    private final Gestures gestures;

    /** On the canvas: where the button went down, or, while panning, where the pointer last was. */
    private Point pressedAt = Point.ORIGIN;

    private @Nullable Supplier<Drag> pending;
    private @Nullable Runnable onClick;
    private boolean panning;
    private boolean spaceHeld;

    public Pointer(DiagramCanvas canvas) {
        this.canvas = canvas;
        design = canvas.design();
        gestures = new Gestures(design);
    }

    public void attach() {
        canvas.addListener(SWT.MouseDown, this::press);
        canvas.addListener(SWT.MouseMove, this::move);
        canvas.addListener(SWT.MouseUp, this::release);
        canvas.addListener(SWT.MouseDoubleClick, this::open);
        canvas.addListener(SWT.MouseExit, event -> canvas.hover(Selection.NONE));
        canvas.addListener(SWT.MouseVerticalWheel, this::wheel);
        canvas.addListener(SWT.MouseHorizontalWheel, event -> pan(event.count * WHEEL_STEP, 0));
        canvas.addListener(SWT.KeyDown, event -> spaceHeld |= event.character == ' ');
        canvas.addListener(SWT.KeyUp, event -> spaceHeld &= event.character != ' ');
        canvas.addListener(SWT.FocusOut, event -> spaceHeld = false);
    }

    private void press(Event event) {
        canvas.forceFocus();
        canvas.setToolTipText(null);
        canvas.end(false);
        canvas.holdStill();
        pressedAt = new Point(event.x, event.y);
        Point at = canvas.viewport().toDiagram(event.x, event.y);
        Selection hit = hitAt(at);
        boolean selected = design.selection().nodes().containsAll(hit.nodes())
                && design.selection().links().containsAll(hit.links())
                && hit.size() > 0;
        if (event.button == 2 || event.button == 1 && spaceHeld) {
            panning = true;
        } else if (event.button != 1) {
            design.select(selected ? design.selection() : hit);
        } else if ((event.stateMask & (SWT.MOD1 | SWT.SHIFT)) != 0) {
            design.select(design.selection().toggled(hit));
            pending = hit.size() == 0 ? () -> new MarqueeDrag(design, at) : null;
        } else {
            pending = dragFrom(at, hit);
            onClick = clickAt(at, hit);
            if (!selected && handleAt(at).isEmpty()) {
                design.select(hit);
            }
        }
    }

    private @Nullable Supplier<Drag> dragFrom(Point at, Selection hit) {
        Arrow arrow = handleAt(at)
                .or(() -> hit.onlyLink().flatMap(design.scene()::arrow))
                .orElse(null);
        if (arrow != null) {
            boolean movesEnd = at.distanceTo(arrow.endHandle()) <= at.distanceTo(arrow.startHandle());
            Figure anchor = design.scene()
                    .figure(movesEnd ? arrow.id().from() : arrow.id().to())
                    .orElseThrow();
            return () -> new WireDrag(gestures, anchor, movesEnd, arrow.id());
        }
        Figure figure = hit.onlyNode().flatMap(design.scene()::figure).orElse(null);
        if (figure == null) {
            return () -> new MarqueeDrag(design, at);
        }
        return figure.hasOutputAt(at)
                ? () -> new WireDrag(gestures, figure, true, null)
                : () -> new MoveDrag(gestures, figure, at, canvas::snap);
    }

    private Runnable clickAt(Point at, Selection hit) {
        Optional<Figure> toggled =
                hit.onlyNode().flatMap(design.scene()::figure).filter(figure -> onExpander(figure, at));
        return () -> {
            design.select(hit);
            toggled.ifPresent(gestures::toggle);
        };
    }

    private void move(Event event) {
        var onCanvas = new Point(event.x, event.y);
        if (panning) {
            pan(event.x - pressedAt.x(), event.y - pressedAt.y());
            pressedAt = onCanvas;
            return;
        }
        if (pending != null && onCanvas.distanceTo(pressedAt) > SLOP) {
            canvas.begin(pending.get());
            pending = null;
            onClick = null;
        }
        if (canvas.drag().isPresent()) {
            pan(edgePull(event.x, canvas.getSize().x), edgePull(event.y, canvas.getSize().y));
            canvas.dragTo(canvas.viewport().toDiagram(event.x, event.y));
        } else if (pending == null) {
            hover(canvas.viewport().toDiagram(event.x, event.y));
        }
    }

    /** A quick drag may end before its last movements have been reported, so the release counts as one. */
    private void release(Event event) {
        move(event);
        Runnable click = onClick;
        panning = false;
        pending = null;
        onClick = null;
        canvas.end(event.button == 1);
        if (click != null) {
            click.run();
        }
    }

    private void open(Event event) {
        Point at = canvas.viewport().toDiagram(event.x, event.y);
        Figure figure = design.scene().figureAt(at).orElse(null);
        if (event.button != 1 || figure != null && onExpander(figure, at)) {
            return;
        }
        pending = null;
        onClick = null;
        Optional<Interior.Cell> cell = figure == null || figure.interior() == null
                ? Optional.empty()
                : figure.interior().cellAt(at.minus(figure.box().corner()));
        NodeSources.open(design, hitAt(at), cell.map(Interior.Cell::statement).orElse(null));
    }

    private void hover(Point at) {
        Selection hit = hitAt(at);
        Optional<Figure> figure = hit.onlyNode().flatMap(design.scene()::figure);
        int cursor = SWT.CURSOR_ARROW;
        if (handleAt(at).isPresent()
                || figure.filter(under -> under.hasOutputAt(at)).isPresent()) {
            cursor = SWT.CURSOR_CROSS;
        } else if (figure.filter(under -> onExpander(under, at)).isPresent()) {
            cursor = SWT.CURSOR_HAND;
        }
        canvas.hover(hit);
        canvas.setCursor(canvas.getDisplay().getSystemCursor(cursor));
        canvas.setToolTipText(ToolTips.of(hit, design.scene().diagram()));
    }

    private void wheel(Event event) {
        if ((event.stateMask & SWT.MOD1) != 0) {
            Viewport viewport = canvas.viewport();
            canvas.view(viewport.zoomed(viewport.zoom() * Math.pow(WHEEL_ZOOM, event.count), event.x, event.y));
        } else if ((event.stateMask & SWT.SHIFT) != 0) {
            pan(event.count * WHEEL_STEP, 0);
        } else {
            pan(0, event.count * WHEEL_STEP);
        }
    }

    private void pan(int dx, int dy) {
        canvas.view(canvas.viewport().panned(dx, dy));
    }

    private Selection hitAt(Point at) {
        return handleAt(at)
                .map(arrow -> Selection.of(arrow.id()))
                .or(() -> design.scene().figureAt(at).map(figure -> Selection.of(figure.name())))
                .or(() -> design.scene().arrowAt(at).map(arrow -> Selection.of(arrow.id())))
                .orElse(Selection.NONE);
    }

    /** The selected connection, if one of its two handles is here. */
    private Optional<Arrow> handleAt(Point at) {
        return design.selection()
                .onlyLink()
                .flatMap(design.scene()::arrow)
                .filter(arrow -> arrow.hasStartAt(at) || arrow.hasEndAt(at));
    }

    private static boolean onExpander(Figure figure, Point at) {
        return figure.expander().map((Box button) -> button.contains(at)).orElse(false);
    }

    private static int edgePull(int position, int size) {
        return position < 0 ? EDGE_STEP : position > size ? -EDGE_STEP : 0;
    }
}
