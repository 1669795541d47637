package dev.weir.ui.designer.paint;

import dev.weir.ui.designer.paint.Surface.Face;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.FontData;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;

/** A control's diagram fonts, and the sizes of the texts measured in them. Measuring costs as much as drawing. */
public final class Typeface {
    private static final int MOST_REMEMBERED = 20_000;
    private static final float POINTS_PER_INCH = 72;

    private record Measured(String text, Face face) {}

    private final Control control;
    private final Map<Face, Font> fonts = new EnumMap<>(Face.class);
    private final Map<Measured, Point> extents = new HashMap<>();

    public Typeface(Control control) {
        this.control = control;
        control.addDisposeListener(event -> fonts.values().forEach(Font::dispose));
    }

    String family() {
        return control.getDisplay().getSystemFont().getFontData()[0].getName();
    }

    Font font(Face face) {
        return fonts.computeIfAbsent(face, unused -> {
            int points = Math.round(
                    face.pixels * POINTS_PER_INCH / control.getDisplay().getDPI().y);
            return new Font(control.getDisplay(), new FontData(family(), points, face.bold ? SWT.BOLD : SWT.NORMAL));
        });
    }

    Point extent(String text, Face face) {
        if (extents.size() > MOST_REMEMBERED) {
            extents.clear();
        }
        return extents.computeIfAbsent(new Measured(text, face), unused -> {
            var gc = new GC(control);
            try {
                gc.setFont(font(face));
                return gc.stringExtent(text);
            } finally {
                gc.dispose();
            }
        });
    }
}
