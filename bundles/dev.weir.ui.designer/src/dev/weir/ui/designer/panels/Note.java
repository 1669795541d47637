package dev.weir.ui.designer.panels;

import dev.weir.ui.designer.paint.GcSurface;
import dev.weir.ui.designer.paint.Surface;
import dev.weir.ui.designer.paint.Surface.Face;
import dev.weir.ui.designer.paint.Theme;
import dev.weir.ui.designer.paint.Typeface;
import java.util.List;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** A paragraph in the diagram's type and colours. A label would not do: the dark theme paints them all alike. */
public final class Note extends Canvas {
    private static final int LINE = 15;
    private static final int NARROWEST = 60;

    enum Tone {
        HEADING,
        QUIET,
        WARNING,
        ERROR
    }

    private final Typeface typeface = new Typeface(this);
    private final GridData place = GridDataFactory.fillDefaults()
            .grab(true, false)
            .hint(NARROWEST, SWT.DEFAULT)
            .create();
    private String text = "";
    private Tone tone = Tone.QUIET;

    Note(Composite parent) {
        super(parent, SWT.NO_FOCUS);
        setLayoutData(place);
        addPaintListener(event -> paint(event.gc));
        getAccessible().addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = text));
    }

    public String text() {
        return text;
    }

    /** An empty note takes no room. */
    void show(String next, Tone nextTone) {
        text = next;
        tone = nextTone;
        place.exclude = text.isEmpty();
        setVisible(!text.isEmpty());
        redraw();
    }

    @Override
    public Point computeSize(int widthHint, int heightHint, boolean changed) {
        int width = Math.max(NARROWEST, widthHint);
        var gc = new GC(this);
        try {
            return new Point(width, lines(new GcSurface(gc, typeface), width).size() * LINE + 3);
        } finally {
            gc.dispose();
        }
    }

    private void paint(GC gc) {
        Theme theme = Theme.of(getParent());
        int colour = switch (tone) {
            case HEADING -> theme.text();
            case QUIET -> theme.quietText();
            case WARNING -> theme.warning();
            case ERROR -> theme.error();
        };
        gc.setBackground(getParent().getBackground());
        gc.fillRectangle(getClientArea());
        var surface = new GcSurface(gc, typeface);
        List<String> lines = lines(surface, getSize().x);
        for (int i = 0; i < lines.size(); i++) {
            surface.text(lines.get(i), 0, 1 + i * LINE + LINE / 2, face(), colour);
        }
    }

    private List<String> lines(Surface surface, int width) {
        return text.lines()
                .flatMap(line -> surface.wrap(line, face(), width).stream())
                .toList();
    }

    private Face face() {
        return tone == Tone.HEADING ? Face.TITLE : Face.SMALL;
    }
}
