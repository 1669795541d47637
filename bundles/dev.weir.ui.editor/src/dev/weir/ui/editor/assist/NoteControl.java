package dev.weir.ui.editor.assist;

import dev.weir.ui.editor.widgets.Markdown;
import org.eclipse.jface.text.AbstractInformationControl;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IInformationControlExtension2;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;

/** Shows the Markdown of a hover or a proposal. */
final class NoteControl extends AbstractInformationControl implements IInformationControlExtension2 {
    static final IInformationControlCreator CREATOR = NoteControl::new;

    private static final int MAX_WIDTH = 620;
    private static final int MARGIN = 8;

    @SuppressWarnings("NullAway.Init") // Set by create().
    private StyledText text;

    private NoteControl(Shell parent) {
        super(parent, false);
        create();
    }

    @Override
    protected void createContent(Composite parent) {
        text = new StyledText(parent, SWT.READ_ONLY | SWT.WRAP);
        text.setMargins(MARGIN, MARGIN, MARGIN, MARGIN);
        text.setForeground(parent.getForeground());
        text.setBackground(parent.getBackground());
        text.setCaret(null);
        text.addPaintListener(event -> {
            event.gc.setForeground(text.getDisplay().getSystemColor(SWT.COLOR_GRAY));
            event.gc.drawRectangle(0, 0, text.getSize().x - 1, text.getSize().y - 1);
        });
    }

    @Override
    public void setInput(Object markdown) {
        Markdown.show(markdown.toString(), text);
    }

    @Override
    public boolean hasContents() {
        return text.getCharCount() > 0;
    }

    @Override
    public Point computeSizeHint() {
        Point natural = getShell().computeSize(SWT.DEFAULT, SWT.DEFAULT, true);
        return natural.x <= MAX_WIDTH ? natural : getShell().computeSize(MAX_WIDTH, SWT.DEFAULT, true);
    }

    @Override
    public IInformationControlCreator getInformationPresenterControlCreator() {
        return CREATOR;
    }
}
