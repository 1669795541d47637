package dev.weir.ui.designer.paint;

import dev.weir.ide.design.scene.Arrow;
import dev.weir.ide.design.scene.Box;
import dev.weir.ide.design.scene.Figure;
import dev.weir.ide.design.scene.Point;
import dev.weir.ide.design.scene.Scene;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.util.Comparator;
import java.util.List;

/** Paints the part of a scene that lies in an area, with as much detail as can be seen at the zoom. */
public record ScenePainter(Surface surface, Theme theme, double zoom) {
    private static final double SMALLEST_READABLE_ZOOM = 0.4;
    private static final int REMARK_WIDTH = 340;
    private static final int REMARK_LINE = 18;
    private static final int REMARK_PADDING = 8;

    public void paint(Scene scene, Box area, Look look, Readings readings) {
        List<Figure> figures = scene.figures().stream()
                .filter(figure -> figure.extent().overlaps(area))
                .toList();
        List<Arrow> arrows = scene.arrows().stream()
                .filter(arrow -> arrow.extent().overlaps(area))
                .sorted(Comparator.comparing(arrow -> look.of(arrow.id()) != Emphasis.NONE))
                .toList();
        if (zoom < SMALLEST_READABLE_ZOOM) {
            paintFromAfar(figures, arrows, look);
        } else {
            paintInFull(figures, arrows, look, readings);
        }
    }

    /** The line of a connection that is being drawn. */
    public void paintSlack(Point from, Point to, int colour) {
        surface.dash(Shapes.slack(from, to), colour, 2);
        surface.fill(Shapes.arrowhead(to, 9), colour);
    }

    public void paintMarquee(Box box) {
        Shape outline = Shapes.rectangle(box);
        surface.dash(outline, theme.selection(), (float) (1 / zoom));
    }

    /** A refusal in a bubble, above what it is about, or below if there is no room. */
    public void paintRemark(String text, Box about, int surfaceWidth) {
        List<String> lines = surface.wrap(text, Surface.Face.PLAIN, REMARK_WIDTH);
        int textWidth = lines.stream()
                .mapToInt(line -> surface.width(line, Surface.Face.PLAIN))
                .max()
                .orElse(0);
        int width = textWidth + 2 * REMARK_PADDING;
        int height = lines.size() * REMARK_LINE + 2 * REMARK_PADDING;
        var bubble = new Box(
                Math.max(2, Math.min(about.x(), surfaceWidth - width - 4)),
                about.y() > height ? about.y() - height : about.bottom(),
                width,
                height);
        surface.fill(Shapes.rounded(bubble, 6), Theme.mix(theme.error(), 0.1, theme.card()));
        surface.stroke(Shapes.rounded(bubble, 6), theme.error(), 1);
        for (int i = 0; i < lines.size(); i++) {
            int middle = bubble.y() + REMARK_PADDING + i * REMARK_LINE + REMARK_LINE / 2;
            surface.text(lines.get(i), bubble.x() + REMARK_PADDING, middle, Surface.Face.PLAIN, theme.text());
        }
    }

    private void paintInFull(List<Figure> figures, List<Arrow> arrows, Look look, Readings readings) {
        var arrowPainter = new ArrowPainter(surface, theme);
        var figurePainter = new FigurePainter(surface, theme);
        for (Arrow arrow : arrows) {
            Double rate = readings.eventsPerSecond().get(arrow.id());
            arrowPainter.paintLine(arrow, look.of(arrow.id()), rate != null && rate > 0);
            arrowPainter.paintTypes(arrow, look.of(arrow.id()));
            if (rate != null) {
                arrowPainter.paintRate(arrow, rate);
            }
        }
        for (Figure figure : figures) {
            figurePainter.paint(figure, look.of(figure.name()));
            Readings.Gauge gauge = readings.nodes().get(figure.name());
            if (gauge != null) {
                figurePainter.paintGauge(figure, gauge);
            }
        }
        for (Arrow arrow : arrows) {
            Point belowLabel = arrow.label().box().centre().plus(0, 8);
            figurePainter.paintBadge(belowLabel, arrow.link().problems());
            if (look.of(arrow.id()) == Emphasis.SELECTED) {
                arrowPainter.paintHandles(arrow);
            }
        }
    }

    private void paintFromAfar(List<Figure> figures, List<Arrow> arrows, Look look) {
        for (Arrow arrow : arrows) {
            List<Point> points = arrow.route().points();
            var line = new Path2D.Float();
            line.moveTo(points.getFirst().x(), points.getFirst().y());
            points.forEach(point -> line.lineTo(point.x(), point.y()));
            int colour = look.of(arrow.id()) == Emphasis.NONE ? theme.line() : theme.selection();
            surface.stroke(line, colour, (float) (1 / zoom));
        }
        var painter = new FigurePainter(surface, theme);
        figures.forEach(figure -> painter.paintFromAfar(figure, look.of(figure.name())));
    }
}
