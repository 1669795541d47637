package dev.weir.ui.designer.canvas;

import dev.weir.ide.design.Selection;
import dev.weir.ide.design.scene.Box;
import dev.weir.ide.design.scene.Point;
import dev.weir.ide.design.scene.Scene;
import dev.weir.ui.designer.model.Design;
import dev.weir.ui.designer.paint.Emphasis;
import dev.weir.ui.designer.paint.GcSurface;
import dev.weir.ui.designer.paint.Look;
import dev.weir.ui.designer.paint.Readings;
import dev.weir.ui.designer.paint.ScenePainter;
import dev.weir.ui.designer.paint.Surface;
import dev.weir.ui.designer.paint.Theme;
import dev.weir.ui.designer.paint.Typeface;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.events.PaintEvent;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;

/** Shows a design at some zoom, with the gesture under way. {@link Pointer} and {@link Keys} work it. */
public final class DiagramCanvas extends Canvas {
    private static final String INVITATION = "Drag an input, a processor and an output here from the palette.";

    /** How far the canvas itself keeps the diagram in view. */
    private enum Framing {
        /** Not yet touched: it is fitted after every change. */
        CENTRED,
        /** Being edited: it stays still, unless part of it would be out of sight. */
        WHOLE,
        /** The user has zoomed or panned. */
        FREE
    }

    private final Design design;
    private final Typeface typeface = new Typeface(this);
    private Viewport viewport = Viewport.INITIAL;
    private Readings readings = Readings.NONE;
    private Selection hovered = Selection.NONE;
    private @Nullable Drag drag;
    private boolean snapping = true;

    private Framing framing = Framing.CENTRED;

    public DiagramCanvas(Composite parent, Design design) {
        super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND);
        this.design = design;
        addPaintListener(this::paint);
        addListener(SWT.Resize, event -> keepFitting());
        design.onChange(this::keepFitting);
        getAccessible().addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = describe()));
    }

    public Design design() {
        return design;
    }

    public Typeface typeface() {
        return typeface;
    }

    public Viewport viewport() {
        return viewport;
    }

    public Readings readings() {
        return readings;
    }

    public void show(Readings next) {
        if (!next.equals(readings)) {
            readings = next;
            redraw();
        }
    }

    public boolean isSnapping() {
        return snapping;
    }

    public void setSnapping(boolean on) {
        snapping = on;
        redraw();
    }

    public void fit() {
        framing = Framing.CENTRED;
        keepFitting();
    }

    /** Zooms about the middle of the canvas. */
    public void zoomTo(double zoom) {
        view(viewport.zoomed(zoom, getSize().x / 2, getSize().y / 2));
    }

    /** Pans, if need be, to bring the selected nodes into view. */
    public void revealSelection() {
        design.selection().nodes().stream()
                .flatMap(name -> design.scene().figure(name).stream())
                .map(figure -> figure.extent())
                .reduce(Box::union)
                .ifPresent(this::reveal);
    }

    /** What stands out now. */
    public Look look() {
        Selection selected = design.selection();
        var atRest = new Look(
                node -> emphasis(
                        selected.nodes().contains(node), hovered.nodes().contains(node)),
                link -> emphasis(
                        selected.links().contains(link), hovered.links().contains(link)));
        return drag == null ? atRest : drag.look(atRest);
    }

    /** Why the gesture under way cannot end where it is. */
    public Optional<String> objection() {
        return drag().flatMap(Drag::objection).map(Drag.Remark::text);
    }

    Point snap(Point point) {
        return snapping ? point.snapped() : point;
    }

    void reveal(Box box) {
        view(viewport.revealing(box, getClientArea()));
    }

    void view(Viewport next) {
        if (!next.equals(viewport)) {
            framing = Framing.FREE;
            viewport = next;
            redraw();
        }
    }

    void holdStill() {
        framing = framing == Framing.CENTRED ? Framing.WHOLE : framing;
    }

    void hover(Selection next) {
        if (!next.equals(hovered)) {
            hovered = next;
            redraw();
        }
    }

    Optional<Drag> drag() {
        return Optional.ofNullable(drag);
    }

    void begin(Drag next) {
        holdStill();
        drag = next;
        hovered = Selection.NONE;
        redraw();
    }

    void dragTo(Point pointer) {
        drag().ifPresent(active -> active.moveTo(pointer)
                .map(viewport::toCanvas)
                .ifPresentOrElse(
                        area -> redraw(area.x - 2, area.y - 2, area.width + 4, area.height + 4, false), this::redraw));
    }

    /** Ends the gesture under way, and carries it out if {@code dropped}. */
    void end(boolean dropped) {
        Drag ended = drag;
        drag = null;
        if (ended != null) {
            redraw();
            if (dropped) {
                ended.drop();
            }
        }
    }

    private void keepFitting() {
        if (framing != Framing.FREE && drag == null && !design.scene().figures().isEmpty()) {
            Box extent = design.scene().extent();
            Box inSight = viewport.toDiagram(getClientArea()).grown(Point.GRID);
            if (framing == Framing.CENTRED || !inSight.union(extent).equals(inSight)) {
                viewport = Viewport.fitting(extent, getClientArea());
            }
        }
        redraw();
    }

    private void paint(PaintEvent event) {
        Theme theme = Theme.of(getParent());
        var damaged = new Rectangle(event.x, event.y, event.width, event.height);
        event.gc.setBackground(Theme.color(theme.background()));
        event.gc.fillRectangle(damaged);
        var surface = new GcSurface(event.gc, typeface);
        var painter = new ScenePainter(surface, theme, viewport.zoom());
        Box area = viewport.toDiagram(damaged).grown((int) Math.ceil(2 / viewport.zoom()));
        Scene scene = drag == null ? design.scene() : drag.scene(design.scene());
        if (snapping) {
            surface.grid(viewport.x(), viewport.y(), Point.GRID * viewport.zoom(), damaged, theme.grid());
        }
        surface.transformed((float) viewport.zoom(), viewport.x(), viewport.y(), () -> {
            painter.paint(scene, area, look(), readings);
            drag().ifPresent(active -> active.paintOver(painter));
        });
        if (design.syntaxError().isPresent()) {
            surface.veil(damaged, theme.background());
        } else if (scene.figures().isEmpty() && drag == null && design.syntax().isPresent()) {
            surface.centredText(INVITATION, getSize().x / 2, getSize().y / 2, Surface.Face.PLAIN, theme.quietText());
        }
        drag().flatMap(Drag::objection).ifPresent(remark -> {
            Rectangle at = viewport.toCanvas(remark.about());
            painter.paintRemark(remark.text(), new Box(at.x, at.y, at.width, at.height), getSize().x);
        });
    }

    private String describe() {
        Selection selection = design.selection();
        return selection
                .onlyNode()
                .flatMap(design.scene().diagram()::node)
                .map(node -> node.role().label() + " " + node.name() + ", " + node.detail())
                .or(() -> selection.onlyLink().map(link -> "Connection from " + link.from() + " to " + link.to()))
                .orElse("Network diagram, " + selection.size() + " selected");
    }

    private static Emphasis emphasis(boolean selected, boolean hovered) {
        return selected ? Emphasis.SELECTED : hovered ? Emphasis.HOVERED : Emphasis.NONE;
    }
}
