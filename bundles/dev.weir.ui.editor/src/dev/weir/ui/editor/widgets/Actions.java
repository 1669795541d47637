package dev.weir.ui.editor.widgets;

import org.eclipse.jface.action.Action;
import org.eclipse.jface.resource.ImageDescriptor;

/** Actions for menus and tool bars, from lambdas. */
public final class Actions {
    private Actions() {}

    public static Action of(String label, Runnable task) {
        return new Action(label) {
            @Override
            public void run() {
                task.run();
            }
        };
    }

    public static Action of(String label, ImageDescriptor icon, Runnable task) {
        Action action = of(label, task);
        action.setImageDescriptor(icon);
        return action;
    }
}
