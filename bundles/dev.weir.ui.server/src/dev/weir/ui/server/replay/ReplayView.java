package dev.weir.ui.server.replay;

import dev.weir.api.admin.Problem;
import dev.weir.api.admin.ReplayOptions;
import dev.weir.api.admin.ReplayReport;
import dev.weir.project.Project;
import dev.weir.ui.editor.Editors;
import dev.weir.ui.editor.Views;
import dev.weir.ui.editor.WeirUi;
import dev.weir.ui.editor.widgets.Forms;
import dev.weir.ui.editor.widgets.Values;
import dev.weir.ui.server.connection.Application;
import dev.weir.ui.server.connection.ServerList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ProgressBar;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;

/** Runs the rules as they stand in the editors over an application's history, and shows which alerts would change. */
@SuppressWarnings("NullAway.Init") // The fields are set by createPartControl.
public final class ReplayView extends ViewPart {
    private static final int ALERTS_KEPT = 10_000;
    private static final int NOTES_SHOWN = 3;
    private static final int PROGRESS_WIDTH = 140;
    private static final String INVITATION =
            "Edit the rules of a durable application, and click Replay to see which alerts would appear or vanish.";

    private ReplayForm form;
    private Differences differences;
    private Label status;
    private ProgressBar progress;
    private @Nullable Run run;

    /** Opens the view on an application. */
    public static void show(Application application) {
        open().ifPresent(view -> view.form.select(application));
    }

    /** Opens the view, and replays a project over the history of the application that it is deployed as. */
    static void replay(Project project) {
        open().ifPresent(view -> {
            var application = new Application(ServerList.get().target(), project.name());
            if (application.status().isPresent()) {
                view.form.select(application);
                view.start();
            } else {
                view.say(application.label() + " is not deployed, so it has no history.");
            }
        });
    }

    private static Optional<ReplayView> open() {
        return Views.show(WeirUi.REPLAY_VIEW, ReplayView.class, IWorkbenchPage.VIEW_ACTIVATE);
    }

    @Override
    public void createPartControl(Composite parent) {
        Composite page = Forms.padded(parent, 1);
        form = new ReplayForm(page, this::start, this::stop);
        differences = new Differences(page, this::goTo);
        Composite foot = Forms.wide(Forms.grid(page, 2));
        status = Forms.wrappingLabel(foot);
        progress = new ProgressBar(foot, SWT.SMOOTH);
        GridDataFactory.swtDefaults().hint(PROGRESS_WIDTH, SWT.DEFAULT).applyTo(progress);
        page.addDisposeListener(event -> cancel());
        setRunning(false);
        say(INVITATION);
    }

    @Override
    public void setFocus() {
        form.setFocus();
    }

    private void start() {
        Optional<Application> application = form.application();
        if (application.isEmpty()) {
            say("No application is deployed. Press F9 to deploy one.");
            return;
        }
        String name = application.get().name();
        Optional<Project> project = EditedRules.projectFor(name);
        if (project.isEmpty()) {
            say("The workspace has no project '" + name + "'. Open a file with the new rules.");
            return;
        }
        form.options(this::say).ifPresent(options -> start(application.get(), project.get(), options));
    }

    private void start(Application application, Project project, ReplayOptions options) {
        cancel();
        differences.clear();
        run = new Run(application, EditedRules.of(project), options.listing(false, ALERTS_KEPT), status, this::update);
        setRunning(true);
        progress.setSelection(0);
        say("Compiling " + project.name() + "…");
    }

    private void stop() {
        Run stopped = run;
        cancel();
        if (stopped != null) {
            update(stopped);
        }
    }

    private void cancel() {
        if (run != null) {
            run.stop();
        }
    }

    private void update(Run changed) {
        if (changed != run) {
            return;
        }
        Run.State state = changed.state();
        state.report().ifPresent(report -> progress.setSelection(report.percent()));
        differences.show(state.report().map(ReplayReport::statements).orElse(List.of()), state.alerts());
        setRunning(!state.ended());
        say(state.failure()
                .orElseGet(() ->
                        state.report().map(report -> describe(report, state)).orElse("Stopped.")));
        state.problems().stream().findFirst().ifPresent(problem -> goTo(changed, problem));
    }

    private static String describe(ReplayReport report, Run.State state) {
        String events = Values.count(report.events(), "event");
        String headline;
        if (report.done()) {
            headline = "%s. Replayed %s, from %s to %s."
                    .formatted(
                            report.outcome(),
                            events,
                            Differences.timeOf(report.fromMs()),
                            Differences.timeOf(report.toMs()));
        } else if (report.warmsUp()) {
            headline = (state.ended() ? "Stopped while warming up on %s." : "Warming up on %s…")
                    .formatted(Values.count(report.warmUpEvents(), "event"));
        } else {
            headline = "%s %s: %s. Replayed %s."
                    .formatted(
                            state.ended() ? "Stopped at" : "At",
                            Differences.timeOf(report.reachedMs()),
                            report.outcome(),
                            events);
        }
        long differing = report.total().appear() + report.total().vanish();
        int moreNotes = report.notes().size() - NOTES_SHOWN;
        return Stream.of(
                        Stream.of(headline
                                + (differing > ALERTS_KEPT ? " The first %,d are kept.".formatted(ALERTS_KEPT) : "")),
                        report.notes().stream().limit(NOTES_SHOWN),
                        Stream.of("'weir replay' shows %s more.".formatted(Values.count(moreNotes, "note")))
                                .filter(line -> moreNotes > 0))
                .flatMap(lines -> lines)
                .collect(Collectors.joining("\n"));
    }

    private void goTo(ReplayReport.Counts statement) {
        if (run != null && !statement.file().isEmpty()) {
            Editors.goTo(run.project().root().resolve(statement.file()), statement.line(), 1);
        }
    }

    private static void goTo(Run failed, Problem problem) {
        Editors.goTo(failed.project().root().resolve(problem.file()), problem.line(), problem.column());
    }

    private void setRunning(boolean running) {
        form.setRunning(running);
        progress.setVisible(running);
    }

    private void say(String message) {
        Forms.setWrapped(status, message);
    }
}
