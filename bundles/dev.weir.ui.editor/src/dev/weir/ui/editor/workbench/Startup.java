package dev.weir.ui.editor.workbench;

import dev.weir.ui.editor.UiThread;
import dev.weir.ui.editor.analysis.Analysis;
import java.nio.file.Path;
import org.eclipse.ui.IStartup;

/** Starts what must run before any Weir file is open, and opens the path that {@code weir ide} was given. */
public final class Startup implements IStartup {
    @Override
    public void earlyStartup() {
        UiThread.later(ProductWindow::tidy);
        Libraries.watch();
        Analysis.get();
        String path = System.getProperty("weir.open", "");
        if (!path.isEmpty()) {
            new OpenPathJob(Path.of(path)).schedule();
        }
    }
}
