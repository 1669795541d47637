package dev.weir.ui.designer.paint;

import dev.weir.ide.design.Diagram;
import dev.weir.ide.design.Role;
import dev.weir.ide.design.scene.Box;
import dev.weir.ide.design.scene.Figure;
import dev.weir.ide.design.scene.Interior;
import dev.weir.ide.design.scene.Point;
import dev.weir.ide.design.scene.Route;
import dev.weir.ui.designer.paint.Surface.Face;
import java.awt.Shape;
import java.util.List;

/** Paints nodes. */
public record FigurePainter(Surface surface, Theme theme) {
    private static final int CORNER = 9;
    private static final double FADED_SHARE = 0.35;
    private static final double NEARLY_FULL = 0.8;

    public void paint(Figure figure, Emphasis emphasis) {
        Diagram.Node node = figure.node();
        Box box = figure.box();
        double strength = emphasis == Emphasis.FADED ? FADED_SHARE : 1;
        int card = Theme.mix(theme.card(), strength, theme.background());
        paintCard(figure, emphasis, card);
        int accent = Theme.mix(theme.accent(node.role()), strength, card);
        Icons.paint(surface, node.role(), new Box(box.x() + 11, box.y() + 15, 30, 30), accent, card);
        Box name = figure.nameBox();
        surface.text(
                surface.fit(node.name(), Face.TITLE, name.width()),
                name.x(),
                name.centre().y(),
                Face.TITLE,
                Theme.mix(theme.text(), strength, card));
        surface.text(
                surface.fit(node.detail(), Face.SMALL, name.width()),
                name.x(),
                name.bottom() + 9,
                Face.SMALL,
                Theme.mix(theme.quietText(), strength, card));
        Interior interior = figure.interior();
        if (interior != null) {
            paintInterior(interior, box, accent);
        }
        figure.expander().ifPresent(button -> paintExpander(button, interior != null));
        boolean inviting = emphasis == Emphasis.HOVERED || emphasis == Emphasis.SELECTED;
        if (node.role() != Role.OUTPUT && node.role() != Role.UNDECLARED) {
            Shape port = Shapes.circle(figure.output(), inviting ? 5.5f : 4);
            surface.fill(port, inviting ? theme.selection() : card);
            surface.stroke(port, inviting ? card : Theme.mix(theme.line(), strength, card), 1.4f);
        }
        paintBadge(new Point(box.right() - 4, box.y() + 2), node.problems());
    }

    /** A block of colour, for a zoom at which no text could be read. */
    void paintFromAfar(Figure figure, Emphasis emphasis) {
        int colour = switch (emphasis) {
            case NONE, HOVERED ->
                hasError(figure.node().problems())
                        ? theme.error()
                        : Theme.mix(theme.accent(figure.node().role()), 0.55, theme.background());
            case FADED -> theme.grid();
            default -> outline(figure, emphasis);
        };
        surface.fill(Shapes.rectangle(figure.box()), colour);
    }

    void paintGauge(Figure figure, Readings.Gauge gauge) {
        Box box = figure.box();
        gauge.fill().ifPresent(fill -> {
            var track = new Box(box.x() + 48, box.y() + Figure.HEIGHT - 10, box.width() - 60, 4);
            var filled = new Box(track.x(), track.y(), (int) Math.ceil(track.width() * fill), track.height());
            surface.fill(Shapes.rounded(track, 2), Theme.mix(theme.line(), 0.3, theme.card()));
            surface.fill(Shapes.rounded(filled, 2), fill >= NEARLY_FULL ? theme.warning() : theme.good());
        });
        surface.centredText(
                surface.fit(gauge.text(), Face.SMALL, figure.extent().width()),
                box.centre().x(),
                box.bottom() + (figure.expander().isPresent() ? 19 : 13),
                Face.SMALL,
                gauge.alarming() ? theme.error() : theme.good());
    }

    /** Marks an error, or failing that a warning. */
    void paintBadge(Point centre, List<Diagram.Problem> problems) {
        if (problems.isEmpty()) {
            return;
        }
        boolean error = hasError(problems);
        surface.fill(Shapes.circle(centre, 8), error ? theme.error() : theme.warning());
        surface.stroke(
                error ? Shapes.polyline(centre, -3, -3, 3, 3) : Shapes.polyline(centre, 0, -4, 0, 0.5),
                theme.card(),
                2);
        surface.stroke(
                error ? Shapes.polyline(centre, -3, 3, 3, -3) : Shapes.polyline(centre, 0, 4, 0, 4.1), theme.card(), 2);
    }

    static boolean hasError(List<Diagram.Problem> problems) {
        return problems.stream().anyMatch(Diagram.Problem::error);
    }

    private void paintCard(Figure figure, Emphasis emphasis, int card) {
        Box box = figure.box();
        int outline = outline(figure, emphasis);
        boolean ringed = emphasis == Emphasis.SELECTED || emphasis == Emphasis.CHOSEN || emphasis == Emphasis.REFUSED;
        if (ringed) {
            surface.fill(Shapes.rounded(box.grown(4), CORNER + 4), Theme.mix(outline, 0.22, theme.background()));
        } else if (emphasis != Emphasis.FADED) {
            surface.fill(Shapes.rounded(box.moved(new Point(0, 2)), CORNER), Theme.mix(0, 0.07, theme.background()));
        }
        Shape shape = Shapes.rounded(box, CORNER);
        surface.fill(shape, card);
        if (figure.node().role() == Role.UNDECLARED) {
            surface.dash(shape, outline, 1.4f);
        } else {
            surface.stroke(shape, outline, ringed || emphasis == Emphasis.ALLOWED ? 2 : 1);
        }
    }

    private int outline(Figure figure, Emphasis emphasis) {
        return switch (emphasis) {
            case NONE -> hasError(figure.node().problems()) ? theme.error() : theme.border();
            case HOVERED -> hasError(figure.node().problems()) ? theme.error() : theme.line();
            case SELECTED -> theme.selection();
            case ALLOWED, CHOSEN -> theme.good();
            case FADED -> Theme.mix(theme.border(), FADED_SHARE, theme.background());
            case REFUSED -> theme.error();
        };
    }

    private void paintExpander(Box button, boolean expanded) {
        Shape disc = Shapes.circle(button.centre(), 7);
        double tip = expanded ? -1.5 : 1.5;
        surface.fill(disc, theme.card());
        surface.stroke(disc, theme.border(), 1);
        surface.stroke(Shapes.polyline(button.centre(), -3, -tip, 0, tip, 3, -tip), theme.quietText(), 1.4f);
    }

    private void paintInterior(Interior interior, Box box, int accent) {
        Point corner = box.corner();
        surface.stroke(Shapes.polyline(corner, 1, Figure.HEIGHT, box.width() - 1, Figure.HEIGHT), theme.grid(), 1);
        for (Route route : interior.routes()) {
            surface.stroke(Shapes.bent(route.points().stream().map(corner::plus).toList(), 5), theme.line(), 1);
            surface.fill(Shapes.arrowhead(route.end().plus(corner), 6), theme.line());
        }
        for (Interior.Cell cell : interior.cells()) {
            Box place = cell.box().moved(corner);
            boolean stream = cell.statement() == null;
            surface.fill(
                    Shapes.rounded(place, stream ? place.height() / 2 : 5),
                    Theme.mix(stream ? theme.line() : accent, 0.16, theme.card()));
            surface.centredText(
                    surface.fit(cell.label(), Face.SMALL, place.width() - 10),
                    place.centre().x(),
                    place.centre().y(),
                    Face.SMALL,
                    stream ? theme.quietText() : theme.text());
        }
    }
}
