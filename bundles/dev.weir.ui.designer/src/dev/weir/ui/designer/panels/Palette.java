package dev.weir.ui.designer.panels;

import dev.weir.ide.design.Insight;
import dev.weir.ide.design.Stencil;
import dev.weir.ide.design.scene.Box;
import dev.weir.ide.design.scene.Point;
import dev.weir.ui.designer.canvas.Dropper;
import dev.weir.ui.designer.model.Design;
import dev.weir.ui.designer.paint.GcSurface;
import dev.weir.ui.designer.paint.Icons;
import dev.weir.ui.designer.paint.Shapes;
import dev.weir.ui.designer.paint.Surface.Face;
import dev.weir.ui.designer.paint.Theme;
import dev.weir.ui.designer.paint.Typeface;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;

/** The list of what can be added. Drag an entry to the diagram, or double-click it, or pick it with arrows and Enter. */
public final class Palette extends Canvas {
    private static final int ROW = 25;
    private static final int HEADING = 23;
    private static final int ICON = 20;

    private final Typeface typeface = new Typeface(this);
    private List<Stencil> stencils = List.of();
    private int current;
    private int hovered = -1;
    private boolean dragging;

    public Palette(Composite parent) {
        super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND | SWT.V_SCROLL);
        addPaintListener(event -> paint(event.gc));
        addListener(SWT.Resize, event -> fitScrollBar());
        addListener(SWT.FocusIn, event -> redraw());
        addListener(SWT.FocusOut, event -> redraw());
        addListener(SWT.MouseExit, event -> hover(-1));
        addListener(
                SWT.Traverse,
                event -> event.doit =
                        event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS);
        getVerticalBar().addListener(SWT.Selection, event -> redraw());
        getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = stencil(current)
                        .map(entry -> entry.group() + ": " + entry.label())
                        .orElse("Palette")));
    }

    public void feed(Dropper target) {
        Design design = target.canvas().design();
        design.onChange(() -> show(design.insight().map(Insight::stencils).orElse(List.of())));
        addListener(SWT.MouseDown, event -> {
            int index = indexAt(event);
            dragging = event.button == 1 && index >= 0;
            current = dragging ? index : current;
        });
        addListener(SWT.MouseMove, event -> {
            if (dragging) {
                dragTo(event, target);
            } else {
                hover(indexAt(event));
            }
        });
        addListener(SWT.MouseUp, event -> {
            if (dragging) {
                dragTo(event, target);
            }
            target.end(dragging);
            dragging = false;
        });
        addListener(SWT.MouseDoubleClick, event -> stencil(indexAt(event)).ifPresent(target::add));
        addListener(SWT.KeyDown, event -> press(event, target));
    }

    public List<Stencil> stencils() {
        return stencils;
    }

    /** Scrolls an entry into view, and says where it then is. */
    public Box reveal(Stencil stencil) {
        int top = top(stencils.indexOf(stencil));
        int scrolled = getVerticalBar().getSelection();
        getVerticalBar().setSelection(Math.min(top - HEADING, Math.max(scrolled, top + ROW - getClientArea().height)));
        redraw();
        return row(stencils.indexOf(stencil));
    }

    private void dragTo(Event event, Dropper target) {
        var onDisplay = toDisplay(event.x, event.y);
        stencil(current).ifPresent(stencil -> target.dragTo(stencil, onDisplay.x, onDisplay.y));
    }

    private void press(Event event, Dropper target) {
        switch (event.keyCode) {
            case SWT.ARROW_UP, SWT.ARROW_DOWN -> {
                current =
                        Math.floorMod(current + (event.keyCode == SWT.ARROW_UP ? -1 : 1), Math.max(1, stencils.size()));
                stencil(current).ifPresent(this::reveal);
                event.doit = false;
            }
            case SWT.CR, SWT.KEYPAD_CR -> stencil(current).ifPresent(target::add);
            case SWT.ESC -> {
                dragging = false;
                target.end(false);
                target.canvas().forceFocus();
            }
            default -> {}
        }
    }

    private void show(List<Stencil> next) {
        if (!next.equals(stencils)) {
            stencils = next;
            fitScrollBar();
            redraw();
        }
    }

    private void hover(int index) {
        if (index != hovered) {
            hovered = index;
            setToolTipText(stencil(index)
                    .map(stencil -> stencil.help().replace("&", "&&"))
                    .orElse(null));
            redraw();
        }
    }

    private void fitScrollBar() {
        int content = top(stencils.size() - 1) + ROW + 4;
        int visible = Math.max(1, getClientArea().height);
        getVerticalBar()
                .setValues(getVerticalBar().getSelection(), 0, Math.max(content, visible), visible, ROW, visible);
        getVerticalBar().setVisible(content > visible);
    }

    private void paint(GC gc) {
        Theme theme = Theme.of(getParent());
        var surface = new GcSurface(gc, typeface);
        int width = getClientArea().width;
        surface.fill(Shapes.rectangle(new Box(0, 0, width, getClientArea().height)), theme.card());
        surface.fill(
                Shapes.rectangle(new Box(width - 1, 0, 1, getClientArea().height)),
                Theme.mix(theme.border(), 0.5, theme.card()));
        for (int i = 0; i < stencils.size(); i++) {
            Stencil stencil = stencils.get(i);
            Box row = row(i);
            if (startsAGroup(i)) {
                surface.text(stencil.group(), row.x() + 5, row.y() - HEADING / 2 + 2, Face.SMALL, theme.quietText());
            }
            int behind = theme.card();
            if (i == hovered || i == current && isFocusControl()) {
                behind = Theme.mix(theme.selection(), i == hovered ? 0.1 : 0.22, theme.card());
                surface.fill(Shapes.rounded(row, 5), behind);
            }
            var tile = new Box(row.x() + 5, row.centre().y() - ICON / 2, ICON, ICON);
            Icons.paint(surface, stencil.role(), tile, theme.accent(stencil.role()), behind);
            String label = surface.fit(stencil.label(), Face.PLAIN, row.right() - tile.right() - 8);
            surface.text(label, tile.right() + 7, row.centre().y(), Face.PLAIN, theme.text());
        }
    }

    private Box row(int index) {
        return new Box(4, top(index) - getVerticalBar().getSelection(), getClientArea().width - 9, ROW);
    }

    private int top(int index) {
        return index * ROW
                + HEADING
                        * (int) IntStream.rangeClosed(0, index)
                                .filter(this::startsAGroup)
                                .count();
    }

    private boolean startsAGroup(int index) {
        return index == 0
                || !stencils.get(index).group().equals(stencils.get(index - 1).group());
    }

    private int indexAt(Event event) {
        return IntStream.range(0, stencils.size())
                .filter(index -> row(index).contains(new Point(event.x, event.y)))
                .findFirst()
                .orElse(-1);
    }

    private Optional<Stencil> stencil(int index) {
        return index >= 0 && index < stencils.size() ? Optional.of(stencils.get(index)) : Optional.empty();
    }
}
