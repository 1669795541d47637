package dev.weir.ui.editor;

import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.osgi.service.prefs.BackingStoreException;
import org.osgi.service.prefs.Preferences;

/** Small things that the workspace remembers between starts. */
public final class Remembered {
    private Remembered() {}

    public static Preferences about(String topic) {
        return InstanceScope.INSTANCE.getNode("dev.weir.ui.editor").node(topic);
    }

    /** Eclipse does not write preferences by itself. */
    public static void save(Preferences topic) {
        try {
            topic.flush();
        } catch (BackingStoreException e) {
            ILog.of(Remembered.class).error("Cannot save the preferences " + topic.name(), e);
        }
    }
}
