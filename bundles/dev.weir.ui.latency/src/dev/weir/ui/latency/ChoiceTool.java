package dev.weir.ui.latency;

import java.util.List;
import java.util.function.Consumer;
import org.eclipse.jface.action.ContributionItem;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.jspecify.annotations.Nullable;

/** A drop-down button that shows a choice. A combo box would need a row of its own, in a view that is short of height. */
final class ChoiceTool extends ContributionItem {
    private final String help;
    private final Consumer<String> onChoice;
    private List<String> choices = List.of();
    private String chosen = "";
    private @Nullable ToolItem button;
    private @Nullable Menu menu;

    ChoiceTool(String help, Consumer<String> onChoice) {
        this.help = help;
        this.onChoice = onChoice;
        setVisible(false);
    }

    /** With no choices the button is hidden. Returns whether the tool bar must be laid out again. */
    boolean show(List<String> nextChoices, String next) {
        boolean changed = !next.equals(chosen) || isVisible() == nextChoices.isEmpty();
        choices = nextChoices;
        chosen = next;
        setVisible(!choices.isEmpty());
        if (changed && button != null && !button.isDisposed()) {
            button.setText(escape(chosen));
        }
        return changed;
    }

    @Override
    public void fill(ToolBar bar, int index) {
        var item = new ToolItem(bar, SWT.DROP_DOWN, index < 0 ? bar.getItemCount() : index);
        item.setText(escape(chosen));
        item.setToolTipText(help);
        item.addListener(SWT.Selection, event -> dropDown(item));
        button = item;
    }

    private void dropDown(ToolItem item) {
        if (menu != null) {
            menu.dispose();
        }
        menu = new Menu(item.getParent());
        for (String choice : choices) {
            var entry = new MenuItem(menu, SWT.CHECK);
            entry.setText(escape(choice));
            entry.setSelection(choice.equals(chosen));
            entry.addListener(SWT.Selection, event -> onChoice.accept(choice));
        }
        Rectangle bounds = item.getBounds();
        menu.setLocation(item.getParent().toDisplay(bounds.x, bounds.y + bounds.height));
        menu.setVisible(true);
    }

    private static String escape(String text) {
        return text.replace("&", "&&");
    }
}
