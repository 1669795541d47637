package dev.weir.ui.editor.welcome;

import dev.weir.epl.Range;
import dev.weir.ui.editor.Editors;
import dev.weir.ui.editor.Shipped;
import dev.weir.ui.editor.StatusLine;
import dev.weir.ui.editor.widgets.Markdown;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.part.ViewPart;

/** The manual's tutorial, beside the editors. */
@SuppressWarnings("NullAway.Init") // The field is set by createPartControl.
public final class TutorialView extends ViewPart {
    private static final int MARGIN = 14;
    private static final double SHADE = 0.07;

    private StyledText text;

    @Override
    public void createPartControl(Composite parent) {
        text = new StyledText(parent, SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
        text.setMargins(MARGIN, MARGIN, MARGIN, MARGIN);
        text.setLineSpacing(2);
        text.setCaret(null);
        try {
            Path tutorial = Shipped.tutorial();
            shade(Markdown.show(Files.readString(tutorial), text));
            text.addListener(SWT.MouseUp, click -> follow(click, tutorial));
        } catch (IOException e) {
            text.setText("Cannot read the tutorial: " + e.getMessage());
        }
    }

    @Override
    public void setFocus() {
        text.setFocus();
    }

    /** The colour is worked out at each painting, since the theme may change. */
    private void shade(List<Range> codeBlocks) {
        text.addLineBackgroundListener(line -> {
            if (codeBlocks.stream().anyMatch(block -> block.touches(line.lineOffset))) {
                Color paper = text.getBackground();
                Color ink = text.getForeground();
                line.lineBackground = new Color(
                        shaded(paper.getRed(), ink.getRed()),
                        shaded(paper.getGreen(), ink.getGreen()),
                        shaded(paper.getBlue(), ink.getBlue()));
            }
        });
    }

    private static int shaded(int paper, int ink) {
        return (int) Math.round(paper + SHADE * (ink - paper));
    }

    /** The manual's other pages have tables and pictures, which this view cannot show, so they open in an editor. */
    private void follow(Event click, Path tutorial) {
        int offset = text.getOffsetAtPoint(new Point(click.x, click.y));
        StyleRange style = offset < 0 || offset >= text.getCharCount() ? null : text.getStyleRangeAtOffset(offset);
        if (click.button == 1 && style != null && style.data instanceof String destination) {
            Path page = tutorial.resolveSibling(destination);
            if (Files.exists(page)) {
                Editors.open(page);
            } else {
                StatusLine.showError(
                        "This Eclipse has only the tutorial. Weir's archives have docs/" + destination + ".");
            }
        }
    }
}
