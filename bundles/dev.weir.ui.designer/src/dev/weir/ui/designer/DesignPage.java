package dev.weir.ui.designer;

import dev.weir.ui.designer.canvas.DiagramCanvas;
import dev.weir.ui.designer.canvas.Dropper;
import dev.weir.ui.designer.canvas.Keys;
import dev.weir.ui.designer.canvas.Pointer;
import dev.weir.ui.designer.live.EventWatch;
import dev.weir.ui.designer.live.LiveMode;
import dev.weir.ui.designer.model.Design;
import dev.weir.ui.designer.panels.Palette;
import dev.weir.ui.designer.panels.PropertiesPanel;
import dev.weir.ui.editor.widgets.Forms;
import java.util.function.Function;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.operations.RedoActionHandler;
import org.eclipse.ui.operations.UndoActionHandler;

/** The Design page: the palette, the diagram under a line of notices and tools, and the properties. */
public final class DesignPage extends Composite {
    private static final int PALETTE_WIDTH = 150;

    private final Design design;
    private final DiagramCanvas canvas;
    private final Palette palette;
    private final UndoActionHandler undo;
    private final RedoActionHandler redo;

    /** @param open makes the design, given the control whose life it shares */
    DesignPage(Composite parent, IEditorSite site, Function<Control, Design> open) {
        super(parent, SWT.NONE);
        design = open.apply(this);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(0, 0).applyTo(this);
        palette = new Palette(this);
        GridDataFactory.fillDefaults().hint(PALETTE_WIDTH, SWT.DEFAULT).applyTo(palette);
        var sides = Forms.large(new SashForm(this, SWT.HORIZONTAL | SWT.SMOOTH));

        var middle = new Composite(sides, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(middle);
        var top = Forms.wide(new Composite(middle, SWT.NONE));
        GridLayoutFactory.fillDefaults()
                .numColumns(3)
                .extendedMargins(8, 0, 0, 0)
                .applyTo(top);
        var stack = Forms.large(new SashForm(middle, SWT.VERTICAL | SWT.SMOOTH));
        canvas = new DiagramCanvas(stack, design);
        var live = new LiveMode(canvas, new EventWatch(stack));
        stack.setWeights(65, 35);
        var properties = new PropertiesPanel(sides, design, canvas);
        sides.setWeights(80, 20);

        var keys = new Keys(canvas);
        keys.attach();
        new Pointer(canvas).attach();
        palette.feed(new Dropper(canvas));
        new NoticeLine(top, design, live);
        new DesignActions(canvas, keys, live, palette, properties).install(top, site);
        undo = new UndoActionHandler(site, design.undoContext());
        redo = new RedoActionHandler(site, design.undoContext());
        addDisposeListener(event -> {
            undo.dispose();
            redo.dispose();
        });
    }

    public Design design() {
        return design;
    }

    public DiagramCanvas canvas() {
        return canvas;
    }

    public Palette palette() {
        return palette;
    }

    /** The editor has come to the front, or turned to this page, and other editors may have changed things meanwhile. */
    @Override
    public boolean setFocus() {
        if (canvas.isDisposed()) {
            return false; // SWT looks for the next control to focus while this page is being disposed of.
        }
        design.refresh();
        return canvas.forceFocus();
    }

    void contributeUndo(IActionBars bars) {
        bars.setGlobalActionHandler(ActionFactory.UNDO.getId(), undo);
        bars.setGlobalActionHandler(ActionFactory.REDO.getId(), redo);
    }
}
