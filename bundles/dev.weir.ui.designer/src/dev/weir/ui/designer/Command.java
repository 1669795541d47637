package dev.weir.ui.designer;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One thing to do on the Design page.
 *
 * @param key the character that runs it while the diagram has the focus, or 0
 * @param workbenchId the workbench's command that it carries out meanwhile, such as Copy
 * @param icon its picture in the tool bar; without one it is only in the menu
 * @param state whether it is switched on, if it is a switch
 */
record Command(
        String label,
        Runnable task,
        BooleanSupplier applies,
        char key,
        @Nullable String workbenchId,
        @Nullable String icon,
        @Nullable BooleanSupplier state) {

    static Command of(String label, Runnable task) {
        return new Command(label, task, () -> true, '\0', null, null, null);
    }

    Command when(BooleanSupplier condition) {
        return new Command(label, task, condition, key, workbenchId, icon, state);
    }

    Command key(char character) {
        return new Command(label, task, applies, character, workbenchId, icon, state);
    }

    Command handling(String commandId) {
        return new Command(label, task, applies, key, commandId, icon, state);
    }

    Command icon(String name) {
        return new Command(label, task, applies, key, workbenchId, name, state);
    }

    Command checked(BooleanSupplier on) {
        return new Command(label, task, applies, key, workbenchId, icon, on);
    }
}
