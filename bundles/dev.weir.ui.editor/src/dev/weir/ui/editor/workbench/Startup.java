package dev.weir.ui.editor.workbench;

import dev.weir.ui.editor.UiThread;
import dev.weir.ui.editor.analysis.Analysis;
import java.nio.file.Path;
import org.eclipse.ui.IStartup;

/** Starts what must run before any Weir file is open, and opens the path that {@code weir ide} was given. */
public final class Startup implements IStartup {
    @Override
    public void earlyStartup() {
        String path = System.getProperty("weir.open", "");
        UiThread.later(() -> ProductWindow.tidy(path.isEmpty()));
        Libraries.watch();
        Analysis.get();
        if (!path.isEmpty()) {
            new OpenPathJob(Path.of(path)).schedule();
        }
    }
}
