package dev.weir.ui.tests.driver;

import java.awt.event.InputEvent;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Listener;

/** The real pointer. Points are in display coordinates; {@link #at} and {@link #centreOf} make them. */
public final class Mouse {
    private static final int DRAG_STEPS = 6;

    private Mouse() {}

    public static Point at(Control control, int x, int y) {
        return Ui.get(() -> control.toDisplay(x, y));
    }

    public static Point centreOf(Control control, Rectangle area) {
        return at(control, area.x + area.width / 2, area.y + area.height / 2);
    }

    public static Point centreOf(Control control) {
        Point size = Ui.get(control::getSize);
        return at(control, size.x / 2, size.y / 2);
    }

    public static void moveTo(Point point) {
        Input.send(robot -> robot.mouseMove(point.x, point.y));
    }

    public static void click(Point point) {
        moveTo(point);
        Input.send(robot -> {
            robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
            robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
        });
    }

    /** SWT loses a double click that arrives all at once, and a busy machine can be too slow for one. So it retries. */
    public static void doubleClick(Point point) {
        var seen = new AtomicBoolean();
        Listener listener = event -> seen.set(true);
        Ui.run(() -> Ui.display().addFilter(SWT.MouseDoubleClick, listener));
        try {
            Wait.until("a double click to count as one", () -> {
                if (!seen.get()) {
                    click(point);
                }
                return seen.get();
            });
        } finally {
            Ui.run(() -> Ui.display().removeFilter(SWT.MouseDoubleClick, listener));
        }
    }

    public static void press() {
        Input.send(robot -> robot.mousePress(InputEvent.BUTTON1_DOWN_MASK));
    }

    public static void release() {
        Input.send(robot -> robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK));
    }

    public static void drag(Point from, Point to) {
        moveTo(from);
        press();
        for (int step = 1; step <= DRAG_STEPS; step++) {
            moveTo(new Point(
                    from.x + (to.x - from.x) * step / DRAG_STEPS, from.y + (to.y - from.y) * step / DRAG_STEPS));
        }
        release();
    }

    /** Turns the wheel; positive is down. */
    public static void scroll(int notches) {
        Input.send(robot -> robot.mouseWheel(notches));
    }
}
