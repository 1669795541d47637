package dev.weir.server.deploy;

import dev.weir.api.Row;
import dev.weir.api.admin.ApplicationStatus;
import dev.weir.api.admin.Deployment;
import dev.weir.api.admin.Problem;
import dev.weir.api.admin.StoredVersion;
import dev.weir.network.Application;
import dev.weir.network.StateChanges;
import dev.weir.plan.Body;
import dev.weir.server.deploy.StoredApplication.State;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;

/** An application as the server keeps it: what runs, and what is on disk so that it comes back. Changes take turns. */
public final class ManagedApplication {
    private final String name;
    private final Deployments server;
    private final StoredApplication stored;
    private volatile @Nullable Running running;
    private volatile @Nullable String failure;

    private record Running(Application application, InstalledBundle bundle, int version, long deployedMs) {}

    ManagedApplication(String name, Deployments server, StoredApplication stored) {
        this.name = name;
        this.server = server;
        this.stored = stored;
    }

    public String name() {
        return name;
    }

    /** False before the first deployment has succeeded, and after undeploying. */
    boolean exists() {
        return running != null || failure != null;
    }

    Optional<Application> ifRunning() {
        return Optional.ofNullable(running).map(Running::application);
    }

    public Application application() {
        return running().application();
    }

    private Running running() {
        Running current = running;
        if (current == null) {
            throw new RefusedException(
                    HttpStatus.CONFLICT_409, "'" + name + "' is not running. " + Objects.toString(failure, ""));
        }
        return current;
    }

    public ApplicationStatus status() {
        Running current = running;
        return current != null
                ? current.application().status(current.version(), current.deployedMs())
                : new ApplicationStatus(
                        name,
                        ApplicationStatus.State.FAILED,
                        failure,
                        0,
                        0,
                        List.of(),
                        List.of(),
                        List.of(),
                        List.of());
    }

    synchronized Deployment deploy(Path upload, boolean dryRun) throws IOException {
        List<Integer> versions = stored.versions();
        int version = versions.isEmpty() ? 1 : versions.getLast() + 1;
        if (dryRun) {
            try (InstalledBundle bundle = server.install(name, upload)) {
                Application target = ifRunning().orElseGet(() -> server.newApplication(name));
                return describe(version, true, target.preview(server.releaseOf(bundle)), bundle);
            }
        }
        Deployment deployment = activate(version, upload, server.newApplication(name));
        stored.dropOldVersions();
        return deployment;
    }

    public synchronized Deployment rollback(OptionalInt wanted) throws IOException {
        int current = stored.read().version();
        List<Integer> versions = stored.versions();
        int version = wanted.orElseGet(() -> versions.stream()
                .filter(earlier -> earlier < current)
                .reduce(Math::max)
                .orElseThrow(() -> new RefusedException(
                        HttpStatus.CONFLICT_409, "'%s' has no version before %d.".formatted(name, current))));
        if (!versions.contains(version)) {
            throw new RefusedException(
                    HttpStatus.NOT_FOUND_404, "'%s' has no version %d. It has %s.".formatted(name, version, versions));
        }
        return activate(version, stored.jar(version), server.newApplication(name));
    }

    /** Starts the stored version. A failure is kept as the application's status. */
    synchronized void restore() {
        try {
            State state = stored.read();
            Application application = server.newApplication(name);
            application.startAs(state.suspended(), state.switchedOff());
            activate(state.version(), stored.jar(state.version()), application);
        } catch (RefusedException e) {
            fail(e.getMessage()
                    + e.refusal().problems().stream().map(p -> "\n" + p).collect(Collectors.joining()));
        } catch (IOException | RuntimeException e) {
            fail(String.valueOf(e.getMessage()));
        }
    }

    private void fail(String reason) {
        failure = reason;
        server.log().warn(name, "did not come back: " + reason);
    }

    /** Runs a jar in the running application, or else in the fresh one. */
    private Deployment activate(int version, Path jar, Application fresh) throws IOException {
        Running previous = running;
        Application application = previous == null ? fresh : previous.application();
        InstalledBundle bundle = server.install(name, jar);
        InstalledBundle unused = bundle;
        try {
            StateChanges changes =
                    application.deploy(server.releaseOf(bundle), () -> commit(application, version, jar));
            running = new Running(application, bundle, version, System.currentTimeMillis());
            failure = null;
            unused = previous == null ? null : previous.bundle();
            Deployment deployment = describe(version, false, changes, bundle);
            server.log().info(name, "version " + version + " runs: " + deployment.summary());
            return deployment;
        } finally {
            if (unused != null) {
                unused.close();
            }
        }
    }

    private void commit(Application application, int version, Path jar) {
        try {
            if (!jar.equals(stored.jar(version))) {
                stored.add(version, jar);
            }
            store(application, version);
        } catch (IOException e) {
            throw new RefusedException(HttpStatus.INSUFFICIENT_STORAGE_507, "Cannot store the application: " + e);
        }
    }

    private void store(Application application, int version) throws IOException {
        stored.write(new State(version, application.isSuspendedByUser(), application.switchedOff()));
    }

    private Deployment describe(int version, boolean dryRun, StateChanges changes, InstalledBundle bundle) {
        List<Problem> warnings = bundle.network().warnings();
        return new Deployment(
                name, version, dryRun, changes.kept(), changes.reset(), changes.added(), changes.removed(), warnings);
    }

    public synchronized List<StoredVersion> versions() throws IOException {
        int current = stored.read().version();
        List<StoredVersion> versions = new ArrayList<>();
        for (int version : stored.versions()) {
            long deployedMs = Files.getLastModifiedTime(stored.jar(version)).toMillis();
            versions.add(new StoredVersion(version, deployedMs, version == current));
        }
        return versions;
    }

    public synchronized void suspend() throws IOException {
        change("suspended", Application::suspend);
    }

    /** Also tries again to start an application that did not come back. */
    public synchronized void resume() throws IOException {
        if (failure != null) {
            restore();
        }
        change("resumed", Application::resume);
    }

    public synchronized void setEnabled(String statement, boolean enabled) throws IOException {
        change(statement + (enabled ? " is on" : " is off"), application -> application.setEnabled(statement, enabled));
    }

    private void change(String description, Consumer<Application> change) throws IOException {
        Running current = running();
        change.accept(current.application());
        store(current.application(), current.version());
        server.log().info(name, description);
    }

    /** @param mayWrite whether an insert, update or delete is allowed */
    public synchronized List<Row> query(String text, boolean mayWrite) {
        CompiledNetwork.Query query = running().bundle().network().compileQuery(text);
        if (!mayWrite && !(query.statement().body() instanceof Body.Select select && select.into() == null)) {
            throw new RefusedException(HttpStatus.FORBIDDEN_403, "The read-only token can only select.");
        }
        return application().query(query.processor(), query.statement());
    }

    /** Removes the application and its versions. What it wrote to its data folder stays. */
    public synchronized void undeploy() throws IOException {
        stored.delete();
        stop();
        failure = null;
        server.log().info(name, "undeployed");
    }

    synchronized void stop() throws IOException {
        Running current = running;
        if (current != null) {
            current.application().stop();
            running = null;
            current.bundle().close();
        }
    }
}
