package dev.weir.ui.editor.scenario;

import dev.weir.embed.scenario.Failure;
import dev.weir.embed.scenario.ScenarioResult;
import dev.weir.ui.editor.Editors;
import dev.weir.ui.editor.UiThread;
import dev.weir.ui.editor.WeirUi;
import dev.weir.ui.editor.scenario.TestJob.FileResults;
import dev.weir.ui.editor.widgets.Actions;
import dev.weir.ui.editor.widgets.Forms;
import dev.weir.ui.editor.widgets.Labels;
import dev.weir.ui.editor.widgets.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.jobs.IJobChangeListener;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;

/** A tree of the scenarios that passed and failed, and beside it why the selected one failed. */
@SuppressWarnings("NullAway.Init") // The fields are set by createPartControl.
public final class TestsView extends ViewPart {
    private TreeViewer tree;
    private CLabel summary;
    private FailurePane failure;
    private Action rerun;
    private List<FileResults> files = new ArrayList<>();
    private @Nullable IResource lastRun;
    private @Nullable Job job;

    @Override
    public void createPartControl(Composite parent) {
        var sash = new SashForm(parent, SWT.HORIZONTAL);
        Composite left = Forms.padded(sash, 1);
        summary = Forms.wide(new CLabel(left, SWT.NONE));
        summary.setText("Choose Run As > Weir Test on a scenario or a project.");
        tree = new TreeViewer(left, SWT.SINGLE | SWT.BORDER);
        Forms.large(tree.getTree());
        tree.setContentProvider(new Trees<>(Object.class, () -> files, TestsView::childrenOf));
        tree.setLabelProvider(Labels.styled(Object.class, TestsView::labelOf, item -> verdict(passed(item))));
        tree.setInput(this);
        tree.addSelectionChangedListener(event -> failure.show(selected()));
        tree.addDoubleClickListener(event -> selected().ifPresent(TestsView::open));
        failure = new FailurePane(sash);
        sash.setWeights(36, 64);

        rerun = Actions.of(
                "Run Tests Again",
                WeirUi.icon(TestsView.class, "test"),
                () -> Optional.ofNullable(lastRun).ifPresent(this::run));
        rerun.setEnabled(false);
        getViewSite().getActionBars().getToolBarManager().add(rerun);
    }

    @Override
    public void setFocus() {
        tree.getTree().setFocus();
    }

    @Override
    public void dispose() {
        Optional.ofNullable(job).ifPresent(Job::cancel);
    }

    void run(IResource resource) {
        if (!IDE.saveAllEditors(new IResource[] {resource.getProject()}, false)) {
            return;
        }
        Optional.ofNullable(job).ifPresent(Job::cancel);
        lastRun = resource;
        rerun.setEnabled(true);
        List<FileResults> collected = new ArrayList<>();
        files = collected;
        tree.refresh();
        summary.setImage(null);
        summary.setText("Running…");
        job = new TestJob(resource, results -> whileShown(collected, () -> add(results)));
        job.addJobChangeListener(
                IJobChangeListener.onDone(done -> whileShown(collected, () -> finish(done.getResult()))));
        job.schedule();
    }

    /** Drops what a run reports after another has started. */
    private void whileShown(List<FileResults> collected, Runnable task) {
        UiThread.later(summary, () -> {
            if (files == collected) {
                task.run();
            }
        });
    }

    private void add(FileResults results) {
        files.add(results);
        tree.refresh();
        tree.expandToLevel(results, 1);
        if (tree.getSelection().isEmpty()) {
            results.results().stream()
                    .filter(result -> !result.passed())
                    .findFirst()
                    .ifPresent(failed -> tree.setSelection(new StructuredSelection(failed), true));
        }
    }

    private void finish(IStatus status) {
        long failed = files.stream().mapToLong(FileResults::failures).sum();
        long all = files.stream().mapToLong(file -> file.results().size()).sum();
        summary.setText((all - failed) + " passed, " + failed + " failed" + (status.isOK() ? "" : ", then stopped"));
        summary.setImage(verdict(failed == 0 && all > 0 && status.isOK()));
        summary.requestLayout();
    }

    private Optional<ScenarioResult> selected() {
        return tree.getStructuredSelection().getFirstElement() instanceof ScenarioResult result
                ? Optional.of(result)
                : Optional.empty();
    }

    private static void open(ScenarioResult result) {
        Editors.goTo(
                result.scenario().file(),
                result.failure().map(Failure::line).orElse(result.scenario().line()),
                1);
    }

    private static List<?> childrenOf(Object item) {
        return item instanceof FileResults file ? file.results() : List.of();
    }

    private static StyledString labelOf(Object item) {
        if (item instanceof FileResults file) {
            return Labels.withDetail(
                    String.valueOf(file.file().getFileName()), file.failures() == 0 ? "" : file.failures() + " failed");
        }
        var result = (ScenarioResult) item;
        return Labels.withDetail(result.scenario().name(), result.elapsed().toMillis() + " ms");
    }

    private static boolean passed(Object item) {
        return item instanceof FileResults file ? file.failures() == 0 : ((ScenarioResult) item).passed();
    }

    private static Image verdict(boolean passed) {
        return WeirUi.image(TestsView.class, passed ? "passed" : "failed");
    }
}
