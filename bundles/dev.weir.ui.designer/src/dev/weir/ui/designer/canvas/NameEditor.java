package dev.weir.ui.designer.canvas;

import dev.weir.ide.design.scene.Figure;
import dev.weir.ui.designer.model.Gestures;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;

/** A text field over a node's name. Enter or a click elsewhere renames the node, and Escape does not. */
public final class NameEditor {
    private static final int LEAST_WIDTH = 130;

    private final DiagramCanvas canvas;
    private final String node;
    private final Text field;
    private boolean closed;

    private NameEditor(DiagramCanvas canvas, Figure figure) {
        this.canvas = canvas;
        node = figure.name();
        canvas.reveal(figure.extent());
        field = new Text(canvas, SWT.BORDER);
        Rectangle place = canvas.viewport().toCanvas(figure.nameBox());
        int height = field.computeSize(SWT.DEFAULT, SWT.DEFAULT).y;
        field.setBounds(
                place.x - 6, place.y + (place.height - height) / 2, Math.max(LEAST_WIDTH, place.width + 8), height);
        field.setText(node);
        field.selectAll();
        field.addListener(SWT.Traverse, this::traverse);
        field.addListener(SWT.FocusOut, event -> {
            if (!closed) {
                rename();
                close();
            }
        });
        field.setFocus();
    }

    public static void openOnSelection(DiagramCanvas canvas) {
        canvas.design()
                .selection()
                .onlyNode()
                .flatMap(canvas.design().scene()::figure)
                .ifPresent(figure -> new NameEditor(canvas, figure));
    }

    /** A name that is refused stays in the field, to be corrected. */
    private void traverse(Event event) {
        if (event.detail == SWT.TRAVERSE_RETURN || event.detail == SWT.TRAVERSE_ESCAPE) {
            boolean done = event.detail == SWT.TRAVERSE_ESCAPE || rename();
            event.detail = SWT.TRAVERSE_NONE;
            event.doit = true;
            if (done) {
                close();
                canvas.forceFocus();
            }
        }
    }

    private boolean rename() {
        return new Gestures(canvas.design()).rename(node, field.getText().strip());
    }

    private void close() {
        closed = true;
        field.setVisible(false);
        canvas.getDisplay().asyncExec(field::dispose);
    }
}
