package dev.weir.ui.tests.driver;

import java.awt.AWTException;
import java.awt.Robot;
import java.awt.Toolkit;
import java.util.function.Consumer;

/** Sends events through the window system, so that they take the same way as a user's. */
final class Input {
    private static final Robot ROBOT = newRobot();

    private Input() {}

    static void send(Consumer<Robot> events) {
        // Events overtake queued tasks, such as the one that enables Undo after a change that the test has just seen.
        Ui.run(() -> {});
        events.accept(ROBOT);
        Toolkit.getDefaultToolkit().sync();
        Ui.settle();
    }

    private static Robot newRobot() {
        try {
            return new Robot();
        } catch (AWTException e) {
            throw new IllegalStateException("Workbench tests need a display that accepts synthetic input", e);
        }
    }
}
