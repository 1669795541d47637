package dev.weir.ui.designer.model;

import dev.weir.ide.design.Insight;
import dev.weir.ui.designer.NodeSources;
import dev.weir.ui.editor.LatestRequest;
import dev.weir.ui.editor.UiThread;
import dev.weir.ui.editor.WeirProjects;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.swt.widgets.Control;
import org.jspecify.annotations.Nullable;

/** Analyzes a network in the background, and again whenever a source file in the workspace changes. */
final class Analyst {
    /** Lets a burst of changes pass, and the editor's own listener tell the language service of them. */
    private static final int DISK_PAUSE_MS = 100;

    private final Path file;
    private final LatestRequest request;
    private final Consumer<Insight> listener;
    private @Nullable String text;

    Analyst(Path file, Control owner, Consumer<Insight> listener) {
        this.file = file;
        this.listener = listener;
        request = new LatestRequest("Analyzing " + file.getFileName(), owner);
        IResourceChangeListener watcher = event -> {
            if (WeirProjects.changedSources(event.getDelta()).findAny().isPresent()) {
                UiThread.later(owner, () -> submit(DISK_PAUSE_MS));
            }
        };
        ResourcesPlugin.getWorkspace().addResourceChangeListener(watcher, IResourceChangeEvent.POST_CHANGE);
        owner.addDisposeListener(event -> ResourcesPlugin.getWorkspace().removeResourceChangeListener(watcher));
    }

    void analyze(String next) {
        text = next;
        submit(0);
    }

    private void submit(int delayMs) {
        String analyzed = text;
        if (analyzed != null) {
            request.submit(delayMs, () -> Insight.of(NodeSources.sourcesOf(file), file, analyzed), listener);
        }
    }
}
