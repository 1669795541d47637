package dev.weir.ui.designer.model;

import dev.weir.ide.design.Placement;
import dev.weir.ide.design.Selection;
import dev.weir.ide.design.edit.Clips;
import dev.weir.ide.design.scene.Arrangement;
import dev.weir.ide.design.scene.Box;
import dev.weir.ide.design.scene.Figure;
import dev.weir.ide.design.scene.Point;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.widgets.Display;

/** Copy and paste through the system's clipboard, as text. Nodes copied in a designer also keep their arrangement. */
public record Pasteboard(Design design) {
    private record Copied(String text, Placement placement) {}

    /** UI thread only. */
    private static Copied last = new Copied("", Placement.NONE);

    /** Whether anything was copied. */
    public boolean copy() {
        Selection selection = design.selection();
        return !selection.nodes().isEmpty()
                && design.edit("Copy", draft -> {
                    String text = Clips.copy(draft, selection.nodes());
                    last = new Copied(text, design.placement());
                    withClipboard(clipboard -> {
                        clipboard.setContents(new Object[] {text}, new Transfer[] {TextTransfer.getInstance()});
                        return text;
                    });
                    return new Change(draft, design.placement(), selection);
                });
    }

    public void paste() {
        String text = withClipboard(
                clipboard -> clipboard.getContents(TextTransfer.getInstance()) instanceof String found ? found : "");
        design.edit("Paste", draft -> {
            Clips.Pasted pasted = Clips.paste(draft, text);
            boolean ours = text.replace("\r\n", "\n").equals(last.text);
            Placement placement = design.placement().with(corners(pasted.names(), ours));
            return new Change(
                    pasted.draft(), placement, Selection.of(pasted.names().values()));
        });
    }

    /** As the originals stood, or else in a row; in the first free space below. */
    private Map<String, Point> corners(Map<String, String> names, boolean arranged) {
        var corners = new HashMap<String, Point>();
        names.forEach((old, name) -> corners.put(
                name,
                arranged
                        ? last.placement.corner(old)
                        : new Point(corners.size() * (Figure.WIDTH + Arrangement.COLUMN_GAP), 0)));
        Box block = corners.values().stream()
                .map(Figure::plainBox)
                .reduce(Box::union)
                .orElseThrow();
        List<Box> taken = design.scene().figures().stream().map(Figure::box).toList();
        Point shift = Arrangement.firstFreeBelow(block, taken).minus(block.corner());
        corners.replaceAll((name, corner) -> corner.plus(shift));
        return corners;
    }

    private static String withClipboard(Function<Clipboard, String> use) {
        var clipboard = new Clipboard(Display.getCurrent());
        try {
            return use.apply(clipboard);
        } finally {
            clipboard.dispose();
        }
    }
}
