package dev.weir.ui.server.replay;

import dev.weir.ui.editor.UiThread;
import dev.weir.ui.editor.WeirProjects;
import dev.weir.ui.server.deploy.DeployStatus;
import dev.weir.ui.server.deploy.Report;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.jspecify.annotations.Nullable;

/** The Replay History command and its key. */
public final class ReplayHandler extends AbstractHandler {
    @Override
    public @Nullable Object execute(ExecutionEvent event) {
        WeirProjects.activeResource(UiThread.page())
                .flatMap(WeirProjects::projectOf)
                .ifPresentOrElse(
                        ReplayView::replay,
                        () -> DeployStatus.show(
                                Report.failure("Nothing to replay. Select a Weir project, or open one of its files.")));
        return null;
    }
}
