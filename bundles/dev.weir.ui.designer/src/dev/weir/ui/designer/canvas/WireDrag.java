package dev.weir.ui.designer.canvas;

import dev.weir.ide.design.LinkId;
import dev.weir.ide.design.scene.Box;
import dev.weir.ide.design.scene.Figure;
import dev.weir.ide.design.scene.Point;
import dev.weir.ui.designer.model.Gestures;
import dev.weir.ui.designer.paint.Emphasis;
import dev.weir.ui.designer.paint.Look;
import dev.weir.ui.designer.paint.ScenePainter;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Draws a new connection, or moves one end of an old one. Only the nodes that the wiring rules allow light up. */
final class WireDrag implements Drag {
    private final Gestures gestures;
    private final Figure anchor;
    private final boolean fromAnchor;
    private final @Nullable LinkId replaced;
    private final Map<String, Optional<String>> objections = new HashMap<>();
    private Point pointer;
    private @Nullable Figure under;

    /** A node counts as a target only once the pointer has left it, so that a slip on a port makes no loop. */
    private boolean leftAnchor;

    /** @param fromAnchor whether the end that stays is the source */
    WireDrag(Gestures gestures, Figure anchor, boolean fromAnchor, @Nullable LinkId replaced) {
        this.gestures = gestures;
        this.anchor = anchor;
        this.fromAnchor = fromAnchor;
        this.replaced = replaced;
        pointer = fromAnchor
                ? anchor.output().plus(Point.GRID * 2, 0)
                : anchor.input().plus(-Point.GRID * 2, 0);
    }

    /** The node that the loose end is at, or else the one that it comes from. */
    Figure reached() {
        return under == null ? anchor : under;
    }

    @Override
    public Optional<Box> moveTo(Point next) {
        pointer = next;
        Figure found = gestures.design().scene().figureAt(next).orElse(null);
        leftAnchor |= found == null || !found.name().equals(anchor.name());
        under = leftAnchor ? found : null;
        return Optional.empty();
    }

    @Override
    public void drop() {
        if (under != null) {
            gestures.connect(linkWith(under.name()), replaced);
        }
    }

    @Override
    public Look look(Look atRest) {
        return new Look(this::emphasis, link -> link.equals(replaced) ? Emphasis.FADED : Emphasis.NONE);
    }

    @Override
    public void paintOver(ScenePainter painter) {
        Point loose = pointer;
        int colour = painter.theme().selection();
        if (under != null) {
            loose = fromAnchor ? under.input() : under.output();
            colour = objection().isPresent()
                    ? painter.theme().error()
                    : painter.theme().good();
        }
        painter.paintSlack(fromAnchor ? anchor.output() : loose, fromAnchor ? loose : anchor.input(), colour);
    }

    @Override
    public Optional<Remark> objection() {
        Figure target = under;
        return target == null
                ? Optional.empty()
                : objectionTo(target.name())
                        .map(reason -> new Remark(target.box().grown(10), reason));
    }

    private Emphasis emphasis(String node) {
        boolean allowed = objectionTo(node).isEmpty();
        if (under != null && under.name().equals(node)) {
            return allowed ? Emphasis.CHOSEN : Emphasis.REFUSED;
        } else if (node.equals(anchor.name())) {
            return Emphasis.SELECTED;
        }
        return allowed ? Emphasis.ALLOWED : Emphasis.FADED;
    }

    /** Answers are kept only once the analysis has caught up with the text. */
    private Optional<String> objectionTo(String node) {
        return gestures.design().currentInsight().isEmpty()
                ? Optional.empty()
                : objections.computeIfAbsent(node, unused -> gestures.objection(linkWith(node), replaced));
    }

    private LinkId linkWith(String node) {
        return fromAnchor ? new LinkId(anchor.name(), node) : new LinkId(node, anchor.name());
    }
}
