package dev.weir.ui.designer.panels;

import dev.weir.ide.design.Sheet.Entry;
import dev.weir.ide.design.Sheet.Field;
import dev.weir.ui.editor.widgets.Forms;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;

/** One field of the properties panel. What is typed takes effect on Enter, or when the focus leaves. */
final class FieldEditor {
    private static final int NARROWEST = 60;

    private final Control input;
    private final BiPredicate<Field, String> commit;
    private Field field;

    /** @param commit writes a value, and says whether it was accepted */
    FieldEditor(Composite parent, Field field, BiPredicate<Field, String> commit, Runnable leave) {
        this.field = field;
        this.commit = commit;
        String label = field.note().isEmpty() ? field.label() : field.label() + "  (" + field.note() + ")";
        GridDataFactory.fillDefaults()
                .indent(0, 8)
                .hint(NARROWEST, SWT.DEFAULT)
                .applyTo(Forms.label(parent, label.replace("&", "&&")));
        input = switch (field.entry()) {
            case TEXT, SECRET -> text(parent);
            case CHOICE, SUGGESTED -> combo(parent);
        };
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(NARROWEST, SWT.DEFAULT)
                .applyTo(input);
        if (!field.help().isEmpty()) {
            new Note(parent).show(field.help(), Note.Tone.QUIET);
        }
        input.addListener(SWT.DefaultSelection, event -> commit(false));
        input.addListener(SWT.FocusOut, event -> commit(true));
        input.addListener(SWT.Traverse, event -> {
            if (event.detail == SWT.TRAVERSE_ESCAPE) {
                showValue();
                event.detail = SWT.TRAVERSE_NONE;
                event.doit = true;
                leave.run();
            }
        });
        showValue();
    }

    Control input() {
        return input;
    }

    /** Whether another field needs the same widgets as this one. */
    boolean canShow(Field other) {
        return looks(field).equals(looks(other));
    }

    void show(Field next) {
        boolean changed = !next.value().equals(field.value());
        field = next;
        if (changed || !input.isFocusControl()) {
            showValue();
        }
    }

    private static List<Object> looks(Field field) {
        return List.of(field.label(), field.note(), field.help(), field.entry(), field.choices(), field.fallback());
    }

    private Text text(Composite parent) {
        var text = new Text(parent, SWT.BORDER);
        text.setMessage(field.fallback());
        return text;
    }

    /** A fixed choice starts with an entry that leaves the setting out. */
    private Combo combo(Composite parent) {
        boolean fixed = field.entry() == Entry.CHOICE;
        var combo = new Combo(parent, fixed ? SWT.READ_ONLY : SWT.DROP_DOWN);
        String unset = field.fallback().isEmpty() ? "" : field.fallback() + " (default)";
        combo.setItems(Stream.concat(fixed ? Stream.of(unset) : Stream.empty(), field.choices().stream())
                .toArray(String[]::new));
        combo.addListener(SWT.Selection, event -> commit(true));
        // Scrolling the panel must not change a value in passing.
        combo.addListener(SWT.MouseVerticalWheel, event -> event.doit = false);
        return combo;
    }

    private void showValue() {
        String value = field.value();
        if (input instanceof Text text) {
            text.setEchoChar(field.entry() == Entry.SECRET && !value.contains("${") ? '•' : '\0');
            if (!text.getText().equals(value)) {
                text.setText(value);
            }
        } else if (input instanceof Combo combo && field.entry() == Entry.CHOICE) {
            if (!value.isEmpty() && combo.indexOf(value) < 0) {
                combo.add(value);
            }
            combo.select(value.isEmpty() ? 0 : combo.indexOf(value));
        } else if (input instanceof Combo combo && !combo.getText().equals(value)) {
            combo.setText(value);
        }
    }

    private String typed() {
        if (input instanceof Combo combo) {
            return field.entry() == Entry.CHOICE && combo.getSelectionIndex() <= 0 ? "" : combo.getText();
        }
        return ((Text) input).getText();
    }

    private void commit(boolean revertIfRefused) {
        if (!typed().equals(field.value()) && !commit.test(field, typed()) && revertIfRefused) {
            showValue();
        }
    }
}
