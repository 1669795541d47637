package dev.weir.ui.designer.paint;

import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.LineAttributes;
import org.eclipse.swt.graphics.Path;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.Transform;

/** Paints with SWT, in vectors only, so that a diagram is sharp at any zoom and display scale. */
public final class GcSurface implements Surface {
    private static final float[] DASHES = {5, 4};
    private static final float MITER_LIMIT = 10;
    private static final int CLOSEST_GRID = 11;
    private static final int VEIL_ALPHA = 110;

    private final GC gc;
    private final Typeface typeface;

    public GcSurface(GC gc, Typeface typeface) {
        this.gc = gc;
        this.typeface = typeface;
        gc.setAdvanced(true);
        gc.setAntialias(SWT.ON);
    }

    /** Paints scaled by {@code zoom}, with the origin at ({@code x}, {@code y}). */
    public void transformed(float zoom, float x, float y, Runnable painting) {
        var transform = new Transform(gc.getDevice(), zoom, 0, 0, zoom, x, y);
        try {
            gc.setTransform(transform);
            painting.run();
        } finally {
            gc.setTransform(null);
            transform.dispose();
        }
    }

    /** Rules an area with lines that fall on whole pixels, unless they would be too close to make out. */
    public void grid(int originX, int originY, double pitch, Rectangle area, int colour) {
        if (pitch < CLOSEST_GRID) {
            return;
        }
        gc.setBackground(Theme.color(colour));
        for (double i = Math.floor((area.x - originX) / pitch); originX + i * pitch <= area.x + area.width; i++) {
            gc.fillRectangle((int) Math.round(originX + i * pitch), area.y, 1, area.height);
        }
        for (double i = Math.floor((area.y - originY) / pitch); originY + i * pitch <= area.y + area.height; i++) {
            gc.fillRectangle(area.x, (int) Math.round(originY + i * pitch), area.width, 1);
        }
    }

    /** Dims what has been painted. */
    public void veil(Rectangle area, int colour) {
        gc.setAlpha(VEIL_ALPHA);
        gc.setBackground(Theme.color(colour));
        gc.fillRectangle(area);
        gc.setAlpha(0xff);
    }

    @Override
    public void fill(Shape shape, int colour) {
        gc.setBackground(Theme.color(colour));
        trace(shape, gc::fillPath);
    }

    @Override
    public void stroke(Shape shape, int colour, float width) {
        outline(shape, colour, new LineAttributes(width, SWT.CAP_ROUND, SWT.JOIN_ROUND));
    }

    @Override
    public void dash(Shape shape, int colour, float width) {
        outline(
                shape,
                colour,
                new LineAttributes(width, SWT.CAP_FLAT, SWT.JOIN_ROUND, SWT.LINE_CUSTOM, DASHES, 0, MITER_LIMIT));
    }

    @Override
    public void text(String text, int x, int middleY, Face face, int colour) {
        gc.setFont(typeface.font(face));
        gc.setForeground(Theme.color(colour));
        gc.drawString(text, x, middleY - typeface.extent("x", face).y / 2, true);
    }

    @Override
    public int width(String text, Face face) {
        return typeface.extent(text, face).x;
    }

    private void outline(Shape shape, int colour, LineAttributes line) {
        gc.setForeground(Theme.color(colour));
        gc.setLineAttributes(line);
        trace(shape, gc::drawPath);
    }

    private void trace(Shape shape, Consumer<Path> painting) {
        var path = new Path(gc.getDevice());
        try {
            float[] at = new float[6];
            for (PathIterator steps = shape.getPathIterator(null); !steps.isDone(); steps.next()) {
                switch (steps.currentSegment(at)) {
                    case PathIterator.SEG_MOVETO -> path.moveTo(at[0], at[1]);
                    case PathIterator.SEG_LINETO -> path.lineTo(at[0], at[1]);
                    case PathIterator.SEG_QUADTO -> path.quadTo(at[0], at[1], at[2], at[3]);
                    case PathIterator.SEG_CUBICTO -> path.cubicTo(at[0], at[1], at[2], at[3], at[4], at[5]);
                    default -> path.close();
                }
            }
            painting.accept(path);
        } finally {
            path.dispose();
        }
    }
}
