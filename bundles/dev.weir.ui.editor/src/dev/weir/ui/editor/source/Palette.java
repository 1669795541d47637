package dev.weir.ui.editor.source;

import dev.weir.ide.Highlight;
import dev.weir.ui.editor.UiThread;
import java.util.Locale;
import org.eclipse.jface.util.IPropertyChangeListener;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.themes.IThemeManager;

/** The colours of source text. They are the workbench theme's, so they follow light and dark and the user's choices. */
public final class Palette {
    private static final String KEY_PREFIX = "dev.weir.ui.colour.";

    private Palette() {}

    public static Color colourOf(Highlight.Style style) {
        return PlatformUI.getWorkbench()
                .getThemeManager()
                .getCurrentTheme()
                .getColorRegistry()
                .get(KEY_PREFIX + style.name().toLowerCase(Locale.ROOT));
    }

    public static StyleRange styleRange(Highlight.Style style, int offset, int length) {
        int font = switch (style) {
            case KEYWORD -> SWT.BOLD;
            case VARIABLE, PARAMETER -> SWT.ITALIC;
            default -> SWT.NORMAL;
        };
        return new StyleRange(offset, length, colourOf(style), null, font);
    }

    /** Runs a task whenever a colour changes, for as long as a widget lives. */
    static void onChange(Widget owner, Runnable task) {
        IThemeManager themes = PlatformUI.getWorkbench().getThemeManager();
        IPropertyChangeListener listener = event -> {
            if (event.getProperty().startsWith(KEY_PREFIX)) {
                UiThread.later(owner, task);
            }
        };
        themes.addPropertyChangeListener(listener);
        owner.addListener(SWT.Dispose, event -> themes.removePropertyChangeListener(listener));
    }
}
