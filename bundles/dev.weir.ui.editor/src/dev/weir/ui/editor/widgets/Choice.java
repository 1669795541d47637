package dev.weir.ui.editor.widgets;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;

/** A labelled drop-down list of values. It keeps its selection, by label, when the values change. */
public final class Choice<T> {
    private final Combo combo;
    private final Function<T, String> labelOf;
    private List<T> items = List.of();

    /** The task runs when the user picks a value. */
    public Choice(Composite parent, String label, Function<T, String> labelOf, Runnable onPick) {
        this.labelOf = labelOf;
        Forms.label(parent, label);
        combo = new Combo(parent, SWT.READ_ONLY);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .hint(120, SWT.DEFAULT)
                .grab(true, false)
                .applyTo(combo);
        combo.addListener(SWT.Selection, event -> onPick.run());
    }

    public void setItems(List<T> values) {
        items = values;
        String[] labels = values.stream().map(labelOf).toArray(String[]::new);
        if (!Arrays.equals(labels, combo.getItems())) {
            String selected = combo.getText();
            combo.setItems(labels);
            combo.select(Math.max(0, combo.indexOf(selected)));
        }
        combo.setEnabled(!values.isEmpty());
    }

    public void select(T value) {
        combo.select(combo.indexOf(labelOf.apply(value)));
    }

    public Optional<T> selected() {
        return combo.getSelectionIndex() < 0 ? Optional.empty() : Optional.of(items.get(combo.getSelectionIndex()));
    }
}
