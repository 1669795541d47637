package dev.weir.ui.designer.paint;

import dev.weir.ide.design.Role;
import dev.weir.ide.design.scene.Box;
import dev.weir.ide.design.scene.Point;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;

/** The icon of each role: a line drawing on a tinted tile. Roles differ in shape, and not only in colour. */
public final class Icons {
    /** The size of tile for which the drawings are made. */
    private static final double TILE = 30;

    private Icons() {}

    public static void paint(Surface surface, Role role, Box tile, int accent, int behind) {
        double scale = tile.width() / TILE;
        var place = new AffineTransform(
                scale, 0, 0, scale, tile.centre().x(), tile.centre().y());
        surface.fill(Shapes.rounded(tile, tile.width() / 4), Theme.mix(accent, 0.15, behind));
        surface.stroke(place.createTransformedShape(drawing(role)), accent, scale < 1 ? 1.4f : 1.8f);
    }

    private static Shape drawing(Role role) {
        return switch (role) {
            // An arrow into a box, and one out of it.
            case INPUT -> lines(line(1, -8, 8, -8, 8, 8, 1, 8), line(-9, 0, 3, 0), line(-1, -4, 3, 0, -1, 4));
            case OUTPUT -> lines(line(-1, -8, -8, -8, -8, 8, -1, 8), line(-3, 0, 9, 0), line(5, -4, 9, 0, 5, 4));
            // A pipe with flow in it, and one with events waiting.
            case CHANNEL -> lines(pipe(), line(-5, -2.5, -2.5, 0, -5, 2.5), line(2, -2.5, 4.5, 0, 2, 2.5));
            case QUEUE -> lines(pipe(), line(-1, -2.5, -1, 2.5), line(3, -2.5, 3, 2.5), line(7, -2.5, 7, 2.5));
            // A funnel.
            case PROCESSOR -> line(-9, -7, 9, -7, 2.5, 1, 2.5, 8, -2.5, 6, -2.5, 1, -9, -7);
            // A cube.
            case POJO ->
                lines(
                        line(0, -9, 8, -4.5, 8, 4.5, 0, 9, -8, 4.5, -8, -4.5, 0, -9),
                        line(-8, -4.5, 0, 0, 8, -4.5),
                        line(0, 0, 0, 9));
            // A question mark.
            case UNDECLARED -> lines(line(-4, -4, -3, -7, 3, -7, 4, -3, 0, 0, 0, 3), line(0, 7, 0, 7.2));
        };
    }

    private static Shape pipe() {
        return lines(line(-9, -6, 9, -6), line(-9, 6, 9, 6));
    }

    private static Shape line(double... offsets) {
        return Shapes.polyline(Point.ORIGIN, offsets);
    }

    private static Shape lines(Shape... lines) {
        var path = new Path2D.Float();
        for (Shape line : lines) {
            path.append(line, false);
        }
        return path;
    }
}
