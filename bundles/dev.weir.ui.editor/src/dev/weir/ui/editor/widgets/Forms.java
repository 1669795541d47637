package dev.weir.ui.editor.widgets;

import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** Labelled controls for a parent with a grid layout. */
public final class Forms {
    private Forms() {}

    public static Text field(Composite parent, String label) {
        label(parent, label);
        return wide(new Text(parent, SWT.BORDER));
    }

    public static Button button(Composite parent, String label, Runnable task) {
        var button = new Button(parent, SWT.PUSH);
        button.setText(label);
        GridDataFactory.swtDefaults()
                .hint(button.computeSize(SWT.DEFAULT, SWT.DEFAULT).x + 24, SWT.DEFAULT)
                .applyTo(button);
        button.addListener(SWT.Selection, event -> task.run());
        return button;
    }

    public static Label label(Composite parent, String text) {
        var label = new Label(parent, SWT.NONE);
        label.setText(text);
        return label;
    }

    /** A container without margins. */
    public static Composite grid(Composite parent, int columns) {
        var grid = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(columns).applyTo(grid);
        return grid;
    }

    /** A container with margins. */
    public static Composite padded(Composite parent, int columns) {
        var grid = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults().numColumns(columns).applyTo(grid);
        return grid;
    }

    /** Adds a tab, and returns its page of one column. */
    public static Composite tab(CTabFolder tabs, String label) {
        Composite page = padded(tabs, 1);
        var tab = new CTabItem(tabs, SWT.NONE);
        tab.setText(label);
        tab.setControl(page);
        return page;
    }

    /** A label for a message of any length; see {@link #setWrapped}. */
    public static Label wrappingLabel(Composite parent) {
        var label = new Label(parent, SWT.WRAP);
        GridDataFactory.fillDefaults().hint(0, SWT.DEFAULT).grab(true, false).applyTo(label);
        return label;
    }

    public static void setWrapped(Label label, String message) {
        label.setText(LegacyActionTools.escapeMnemonics(message));
        label.requestLayout();
    }

    public static <T extends Control> T spanning(int columns, T control) {
        ((GridData) control.getLayoutData()).horizontalSpan = columns;
        return control;
    }

    /** Makes a control take the spare width of its row. */
    public static <T extends Control> T wide(T control) {
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .applyTo(control);
        return control;
    }

    /** Makes a control take the spare width and height. */
    public static <T extends Control> T large(T control) {
        GridDataFactory.fillDefaults().grab(true, true).applyTo(control);
        return control;
    }
}
