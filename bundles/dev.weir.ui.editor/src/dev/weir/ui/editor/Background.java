package dev.weir.ui.editor;

import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;

/** Gets work off the UI thread. For work that a later request makes pointless, see {@link LatestRequest}. */
public final class Background {
    private Background() {}

    /** In a job that the user does not see. */
    public static void run(String name, ICoreRunnable task) {
        Job.createSystem(name, task).schedule();
    }
}
