package dev.weir.ui.designer.paint;

import dev.weir.ide.design.scene.Box;
import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.util.Locale;

/** Collects what is painted as an SVG document, in which text stays text. */
final class SvgSurface implements Surface {
    /** By {@link PathIterator}'s segment type. */
    private static final String COMMANDS = "MLQCZ";

    private static final int[] COORDINATES = {2, 2, 4, 6, 0};

    /** From the middle of a line of text down to its baseline, as a share of the font's size. */
    private static final float BASELINE = 0.35f;

    private final Typeface typeface;
    private final StringBuilder body = new StringBuilder();

    SvgSurface(Typeface typeface) {
        this.typeface = typeface;
    }

    String document(Box area) {
        String head = "<svg xmlns='http://www.w3.org/2000/svg' width='%3$d' height='%4$d' viewBox='%d %d %d %d'"
                + " font-family='%s, sans-serif' stroke-linejoin='round'>";
        return String.format(
                        Locale.ROOT, head, area.x(), area.y(), area.width(), area.height(), escape(typeface.family()))
                + "\n" + body + "</svg>\n";
    }

    @Override
    public void fill(Shape shape, int colour) {
        add("<path d='%s' fill='#%06x'/>", data(shape), colour);
    }

    @Override
    public void stroke(Shape shape, int colour, float width) {
        outline(shape, colour, width, "stroke-linecap='round'");
    }

    @Override
    public void dash(Shape shape, int colour, float width) {
        outline(shape, colour, width, "stroke-dasharray='5 4'");
    }

    @Override
    public void text(String text, int x, int middleY, Face face, int colour) {
        add(
                "<text x='%d' y='%d' font-size='%d' font-weight='%s' fill='#%06x'>%s</text>",
                x,
                middleY + Math.round(face.pixels * BASELINE),
                face.pixels,
                face.bold ? "bold" : "normal",
                colour,
                escape(text));
    }

    @Override
    public int width(String text, Face face) {
        return typeface.extent(text, face).x;
    }

    private void outline(Shape shape, int colour, float width, String style) {
        add("<path d='%s' fill='none' stroke='#%06x' stroke-width='%.1f' %s/>", data(shape), colour, width, style);
    }

    private void add(String element, Object... values) {
        body.append(String.format(Locale.ROOT, element, values)).append('\n');
    }

    private static String data(Shape shape) {
        var data = new StringBuilder();
        float[] at = new float[6];
        for (PathIterator steps = shape.getPathIterator(null); !steps.isDone(); steps.next()) {
            int type = steps.currentSegment(at);
            data.append(COMMANDS.charAt(type));
            for (int i = 0; i < COORDINATES[type]; i++) {
                data.append(i == 0 ? "" : " ").append(Math.round(at[i] * 10) / 10.0);
            }
        }
        return data.toString();
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("'", "&apos;")
                .replaceAll("\\p{Cntrl}", " ");
    }
}
