package dev.weir.ui.editor.widgets;

import dev.weir.ui.editor.UiThread;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;

/** Questions to the user. UI thread only. */
public final class Dialogs {
    private Dialogs() {}

    /** Asks before something that cannot be undone. The button that agrees says what it does. */
    public static boolean confirm(String title, String question, String verb) {
        return MessageDialog.open(MessageDialog.CONFIRM, UiThread.shell(), title, question, SWT.NONE, verb, "Cancel")
                == 0;
    }
}
