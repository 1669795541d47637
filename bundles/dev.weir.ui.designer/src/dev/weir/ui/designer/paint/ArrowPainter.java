package dev.weir.ui.designer.paint;

import dev.weir.ide.design.scene.Arrow;
import dev.weir.ide.design.scene.Box;
import dev.weir.ide.design.scene.Point;
import dev.weir.ui.designer.paint.Surface.Face;
import java.awt.Shape;
import java.util.List;
import java.util.Locale;

/** Paints connections. */
record ArrowPainter(Surface surface, Theme theme) {
    private static final int HEAD = 9;
    private static final int LINE_TO_TEXT = 10;

    void paintLine(Arrow arrow, Emphasis emphasis, boolean flowing) {
        int colour = colour(arrow, emphasis, flowing);
        boolean bold = emphasis != Emphasis.NONE && emphasis != Emphasis.FADED;
        surface.stroke(Shapes.bent(arrow.route().points(), HEAD), colour, bold ? 2.4f : 1.5f);
        surface.fill(Shapes.arrowhead(arrow.route().end().plus(-1, 0), HEAD), colour);
    }

    /** The event types above the line: all of them if they fit, or else the first and how many more. */
    void paintTypes(Arrow arrow, Emphasis emphasis) {
        List<String> types = arrow.link().eventTypes().isEmpty()
                ? arrow.link().selectors()
                : arrow.link().eventTypes();
        int room = arrow.label().box().width();
        String text = String.join(", ", types.subList(0, Math.min(types.size(), 8)));
        if (types.size() > 1 && (types.size() > 8 || surface.width(text, Face.SMALL) > room)) {
            String more = " +" + (types.size() - 1);
            text = surface.fit(types.getFirst(), Face.SMALL, room - surface.width(more, Face.SMALL)) + more;
        }
        int colour = emphasis == Emphasis.NONE ? theme.quietText() : colour(arrow, emphasis, false);
        paintLabel(arrow, text, -LINE_TO_TEXT, colour);
    }

    void paintRate(Arrow arrow, double eventsPerSecond) {
        paintLabel(arrow, rate(eventsPerSecond), LINE_TO_TEXT, eventsPerSecond > 0 ? theme.good() : theme.quietText());
    }

    void paintHandles(Arrow arrow) {
        for (Point handle : List.of(arrow.startHandle(), arrow.endHandle())) {
            Shape square = Shapes.rounded(Box.around(handle, 4), 2);
            surface.fill(square, theme.card());
            surface.stroke(square, theme.selection(), 1.6f);
        }
    }

    private void paintLabel(Arrow arrow, String text, int dy, int colour) {
        Box slot = arrow.label().box();
        String shown = surface.fit(text, Face.SMALL, slot.width());
        if (arrow.label().beside()) {
            surface.text(shown, slot.x(), slot.centre().y() + dy, Face.SMALL, colour);
        } else {
            surface.centredText(shown, slot.centre().x(), slot.centre().y() + dy, Face.SMALL, colour);
        }
    }

    private int colour(Arrow arrow, Emphasis emphasis, boolean flowing) {
        return switch (emphasis) {
            case SELECTED -> theme.selection();
            case ALLOWED, CHOSEN -> theme.good();
            case REFUSED -> theme.error();
            case FADED -> Theme.mix(theme.line(), 0.3, theme.background());
            case NONE, HOVERED -> {
                if (FigurePainter.hasError(arrow.link().problems())) {
                    yield theme.error();
                }
                yield flowing ? theme.good() : theme.line();
            }
        };
    }

    private static String rate(double perSecond) {
        if (perSecond >= 999_500) {
            return String.format(Locale.ROOT, "%.2fM/s", perSecond / 1e6);
        } else if (perSecond >= 9_999.5) {
            return String.format(Locale.ROOT, "%.1fk/s", perSecond / 1e3);
        }
        return String.format(Locale.ROOT, perSecond > 0 && perSecond < 10 ? "%.1f/s" : "%,.0f/s", perSecond);
    }
}
