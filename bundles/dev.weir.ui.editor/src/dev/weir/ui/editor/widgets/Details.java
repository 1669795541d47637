package dev.weir.ui.editor.widgets;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** A few lines of read-only text below a table, which can be scrolled and copied. */
public final class Details {
    private final Text text;

    public Details(Composite parent, int lines) {
        text = new Text(parent, SWT.READ_ONLY | SWT.MULTI | SWT.WRAP | SWT.V_SCROLL);
        GridDataFactory.fillDefaults()
                .hint(0, lines * text.getLineHeight())
                .grab(true, false)
                .applyTo(text);
    }

    /** Showing the same text again keeps the scroll position and the selection. */
    public void show(String message) {
        if (!text.getText().equals(message)) {
            text.setText(message);
        }
    }
}
