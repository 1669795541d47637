package dev.weir.ui.editor.welcome;

import dev.weir.ui.editor.Shipped;
import dev.weir.ui.editor.widgets.Markdown;
import java.io.IOException;
import java.nio.file.Files;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.part.ViewPart;

/** The manual's tutorial, beside the editors. */
@SuppressWarnings("NullAway.Init") // The field is set by createPartControl.
public final class TutorialView extends ViewPart {
    private static final int MARGIN = 14;

    private StyledText text;

    @Override
    public void createPartControl(Composite parent) {
        text = new StyledText(parent, SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
        text.setMargins(MARGIN, MARGIN, MARGIN, MARGIN);
        text.setLineSpacing(2);
        text.setCaret(null);
        try {
            Markdown.show(Files.readString(Shipped.tutorial()), text);
        } catch (IOException e) {
            text.setText("Cannot read the tutorial: " + e.getMessage());
        }
    }

    @Override
    public void setFocus() {
        text.setFocus();
    }
}
