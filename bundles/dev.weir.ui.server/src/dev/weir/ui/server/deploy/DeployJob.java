package dev.weir.ui.server.deploy;

import dev.weir.api.admin.Deployment;
import dev.weir.api.admin.Problem;
import dev.weir.client.ServerException;
import dev.weir.client.WeirClient;
import dev.weir.project.Project;
import dev.weir.ui.editor.Editors;
import dev.weir.ui.editor.UiThread;
import dev.weir.ui.server.connection.Address;
import dev.weir.ui.server.connection.Application;
import dev.weir.ui.server.connection.Server;
import dev.weir.ui.server.console.ServerConsole;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;

/** Deploys projects, one at a time. Requests for one project that come while it waits count as one. */
final class DeployJob extends Job {
    /** Long enough for a Save All, or a save and the Deploy that caused it, to arrive together. */
    private static final long GATHER_MS = 50;

    private static final DeployJob INSTANCE = new DeployJob();

    /** The value says whether the user asked, rather than only saved. */
    private final Map<Request, Boolean> pending = new ConcurrentHashMap<>();

    private record Request(Project project, Server server) {}

    private DeployJob() {
        super("Deploying");
        setPriority(SHORT);
        setSystem(true);
    }

    static DeployJob get() {
        return INSTANCE;
    }

    void request(Project project, Server server, boolean asked) {
        pending.merge(new Request(project, server), asked, Boolean::logicalOr);
        schedule(GATHER_MS);
    }

    @Override
    protected IStatus run(IProgressMonitor monitor) {
        for (Request request : List.copyOf(pending.keySet())) {
            boolean asked = Boolean.TRUE.equals(pending.remove(request));
            var application =
                    new Application(request.server(), request.project().name());
            try {
                deploy(request.project(), application);
            } catch (IOException e) {
                DeployStatus.show(Report.failure(application.label() + " was not deployed. " + e.getMessage()));
            } catch (ServerException e) {
                reportRefusal(request.project().root(), application, e);
                if (asked) {
                    UiThread.later(ServerConsole::reveal);
                }
            }
        }
        return Status.OK_STATUS;
    }

    private void deploy(Project project, Application application) throws IOException {
        WeirClient client = application.server().address().client().orElseGet(() -> {
            DeployStatus.show(Report.progress("Starting the local server…"));
            return Address.Local.server().findOrStart();
        });
        DeployStatus.show(Report.progress("Deploying " + application.label() + "…"));
        long startNs = System.nanoTime();
        Deployment deployment =
                client.deploy(project.isLoose() ? project.moduleFiles().getFirst() : project.root());
        long tookMs = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startNs);

        application.server().refresh();
        DeployStatus.show(Report.success("Deployed %s, version %d, in %,d ms: %s"
                .formatted(application.label(), deployment.version(), tookMs, deployment.summary())));
        print(project.root(), deployment.warnings());
    }

    private static void reportRefusal(Path folder, Application application, ServerException refusal) {
        String opening = application.label() + " was not deployed";
        List<Problem> errors = refusal.problems().stream()
                .filter(problem -> problem.severity().equals("error"))
                .toList();
        if (errors.isEmpty()) {
            DeployStatus.show(Report.failure(opening + ". " + refusal.getMessage()));
            return;
        }
        Problem first = errors.getFirst();
        String count = errors.size() == 1 ? "an error in" : errors.size() + " errors, the first in";
        DeployStatus.show(new Report(
                Report.Kind.FAILURE,
                "%s: %s %s, line %d".formatted(opening, count, first.file(), first.line()),
                () -> Editors.goTo(folder.resolve(first.file()), first.line(), first.column())));
        print(folder, errors);
    }

    private static void print(Path folder, List<Problem> problems) {
        UiThread.later(() -> problems.forEach(problem -> ServerConsole.get().println(folder, problem)));
    }
}
