package dev.weir.ui.designer.canvas;

import dev.weir.ide.design.LinkId;
import dev.weir.ide.design.Selection;
import dev.weir.ide.design.scene.Figure;
import dev.weir.ide.design.scene.Point;
import dev.weir.ui.designer.model.Design;
import dev.weir.ui.designer.model.Gestures;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;

/** Selecting, moving, panning and connecting from the keyboard. */
public final class Keys {
    private static final Map<Integer, Point> DIRECTIONS = Map.of(
            SWT.ARROW_LEFT, new Point(-1, 0),
            SWT.ARROW_RIGHT, new Point(1, 0),
            SWT.ARROW_UP, new Point(0, -1),
            SWT.ARROW_DOWN, new Point(0, 1));

    /** A node off to the side counts as this many times farther than one straight ahead. */
    private static final int SIDEWAYS_WEIGHT = 3;

    private final DiagramCanvas canvas;
    private final Design design;
    private final Gestures gestures;

    /** The node that the keyboard reached last, from which arrows go on. */
    private String cursor = "";

    public Keys(DiagramCanvas canvas) {
        this.canvas = canvas;
        design = canvas.design();
        gestures = new Gestures(design);
    }

    public void attach() {
        canvas.addListener(SWT.KeyDown, this::press);
        canvas.addListener(
                SWT.Traverse,
                event -> event.doit =
                        event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS);
    }

    /** Starts a connection from the selected node, or picks up an end of the selected connection. */
    public void startConnecting(boolean moveTarget) {
        LinkId link = design.selection().onlyLink().orElse(null);
        Optional<String> anchor =
                link == null ? design.selection().onlyNode() : Optional.of(moveTarget ? link.from() : link.to());
        anchor.flatMap(design.scene()::figure)
                .ifPresent(figure -> canvas.begin(new WireDrag(gestures, figure, moveTarget || link == null, link)));
    }

    /** Steps from a node through its connections, and back to it. */
    public void selectNextConnection() {
        current().ifPresent(node -> {
            cursor = node.name();
            List<LinkId> links = design.scene().diagram().links().keySet().stream()
                    .filter(link -> link.touches(node.name()))
                    .sorted(Comparator.comparing(link -> link.to().equals(node.name())))
                    .toList();
            int next = design.selection().onlyLink().map(links::indexOf).orElse(-1) + 1;
            design.select(next < links.size() ? Selection.of(links.get(next)) : Selection.of(node.name()));
        });
    }

    private void press(Event event) {
        Point direction = DIRECTIONS.get(event.keyCode);
        Drag drag = canvas.drag().orElse(null);
        if (event.keyCode == SWT.ESC) {
            canvas.end(false);
            design.select(drag == null ? Selection.NONE : design.selection());
        } else if (drag != null) {
            steer(drag, event, Optional.ofNullable(direction));
        } else if (event.keyCode == SWT.PAGE_UP || event.keyCode == SWT.PAGE_DOWN) {
            int sign = event.keyCode == SWT.PAGE_UP ? 1 : -1;
            boolean sideways = (event.stateMask & SWT.SHIFT) != 0;
            canvas.view(canvas.viewport()
                    .panned(
                            sideways ? sign * canvas.getSize().x / 2 : 0,
                            sideways ? 0 : sign * canvas.getSize().y / 2));
        } else if (direction != null && (event.stateMask & SWT.MOD1) != 0) {
            int step = canvas.isSnapping() ? Point.GRID : 2;
            canvas.holdStill();
            gestures.move(new Point(direction.x() * step, direction.y() * step));
            canvas.revealSelection();
        } else if (direction != null) {
            step(direction, (event.stateMask & SWT.SHIFT) != 0);
        }
    }

    /** The event goes no further, so that Enter does not also open the node. */
    private void steer(Drag drag, Event event, Optional<Point> direction) {
        event.doit = false;
        if (event.keyCode == SWT.CR || event.keyCode == SWT.KEYPAD_CR) {
            canvas.end(true);
        } else if (drag instanceof WireDrag wire) {
            direction.flatMap(way -> neighbour(wire.reached(), way)).ifPresent(next -> {
                canvas.reveal(next.extent());
                canvas.dragTo(next.box().centre());
            });
        }
    }

    private void step(Point direction, boolean extend) {
        Optional<Figure> from = current();
        Optional<Figure> next = from.isEmpty()
                ? design.scene().figures().stream().findFirst()
                : neighbour(from.get(), direction).or(() -> from);
        next.ifPresent(figure -> {
            var nodes = new HashSet<>(extend ? design.selection().nodes() : List.<String>of());
            nodes.add(figure.name());
            cursor = figure.name();
            design.select(Selection.of(nodes));
            canvas.reveal(figure.extent());
        });
    }

    private Optional<Figure> current() {
        Selection selection = design.selection();
        boolean atCursor =
                selection.nodes().contains(cursor) || selection.links().stream().anyMatch(link -> link.touches(cursor));
        return (atCursor ? Optional.of(cursor) : selection.nodes().stream().findFirst())
                .or(() -> selection.links().stream().findFirst().map(LinkId::from))
                .flatMap(design.scene()::figure);
    }

    private Optional<Figure> neighbour(Figure from, Point direction) {
        return design.scene().figures().stream()
                .filter(other -> ahead(from, other, direction) > 0)
                .min(Comparator.comparingInt(other -> ahead(from, other, direction)
                        + SIDEWAYS_WEIGHT * Math.abs(ahead(from, other, new Point(direction.y(), direction.x())))));
    }

    private static int ahead(Figure from, Figure other, Point direction) {
        Point offset = other.box().corner().minus(from.box().corner());
        return offset.x() * direction.x() + offset.y() * direction.y();
    }
}
