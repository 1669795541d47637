package dev.weir.ide.design.scene;

import dev.weir.ide.design.Diagram;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A node at its place.
 *
 * @param interior null unless this is an expanded processor
 */
public record Figure(Diagram.Node node, Box box, @Nullable Interior interior) {
    public static final int WIDTH = 160;

    /** Of a plain node, and of an expanded one's heading. */
    public static final int HEIGHT = 60;

    private static final int PORT_REACH = 11;

    public static Figure of(Diagram.Node node, Point corner, boolean expanded) {
        if (!expanded || node.statements().isEmpty()) {
            return new Figure(node, plainBox(corner), null);
        }
        Interior interior = Interior.of(node.statements());
        return new Figure(node, new Box(corner.x(), corner.y(), interior.width(), interior.height()), interior);
    }

    public static Box plainBox(Point corner) {
        return new Box(corner.x(), corner.y(), WIDTH, HEIGHT);
    }

    public String name() {
        return node.name();
    }

    public Point input() {
        return new Point(box.x(), box.y() + HEIGHT / 2);
    }

    public Point output() {
        return new Point(box.right(), box.y() + HEIGHT / 2);
    }

    public boolean hasOutputAt(Point point) {
        return output().distanceTo(point) <= PORT_REACH;
    }

    public Box nameBox() {
        return new Box(box.x() + 48, box.y() + 10, box.width() - 56, 21);
    }

    /** The button that expands or collapses a processor which has statements. */
    public Optional<Box> expander() {
        return node.statements().isEmpty()
                ? Optional.empty()
                : Optional.of(Box.around(new Point(box.centre().x(), box.bottom()), 8));
    }

    /** All that drawing it may touch: its badge and selection ring, and the live figures beneath it. */
    public Box extent() {
        return new Box(box.x() - 14, box.y() - 14, box.width() + 28, box.height() + 44);
    }

    Figure moved(Point offset) {
        return new Figure(node, box.moved(offset), interior);
    }
}
