package dev.weir.ui.designer.canvas;

import dev.weir.ide.design.scene.Box;
import dev.weir.ide.design.scene.Point;
import dev.weir.ide.design.scene.Scene;
import dev.weir.ui.designer.paint.Look;
import dev.weir.ui.designer.paint.ScenePainter;
import java.util.Optional;

/** A gesture under way. It changes nothing until it is dropped, so abandoning it needs no undoing. */
interface Drag {
    /** A remark about a part of the diagram. */
    record Remark(Box about, String text) {}

    /** Follows the pointer. Returns the only part of the diagram that now looks different, or empty for all of it. */
    Optional<Box> moveTo(Point pointer);

    void drop();

    default Scene scene(Scene atRest) {
        return atRest;
    }

    default Look look(Look atRest) {
        return atRest;
    }

    default void paintOver(ScenePainter painter) {}

    /** Why the gesture cannot end where the pointer is. */
    default Optional<Remark> objection() {
        return Optional.empty();
    }
}
