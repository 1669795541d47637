package dev.weir.server.deploy;

import dev.weir.api.Row;
import dev.weir.api.admin.ApplicationStatus;
import dev.weir.api.admin.DeployOptions;
import dev.weir.api.admin.Deployment;
import dev.weir.api.admin.Problem;
import dev.weir.api.admin.StoredVersion;
import dev.weir.network.Application;
import dev.weir.network.Archive;
import dev.weir.network.StateChanges;
import dev.weir.network.Version;
import dev.weir.network.journal.History;
import dev.weir.server.deploy.StoredApplication.State;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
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
    public boolean exists() {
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
                        List.of(),
                        null);
    }

    synchronized Deployment deploy(Path upload, DeployOptions options) throws IOException {
        List<Integer> versions = stored.versions();
        int version = versions.isEmpty() ? 1 : versions.getLast() + 1;
        if (options.dryRun()) {
            try (InstalledBundle bundle = server.install(name, upload)) {
                Application target = ifRunning().orElseGet(() -> server.newApplication(name));
                return describe(version, options, target.preview(server.releaseOf(bundle)), bundle);
            }
        }
        Deployment deployment = activate(version, upload, options);
        stored.dropOldVersions(application().versionsNeeded());
        return deployment;
    }

    public synchronized Deployment rollback(OptionalInt wanted) throws IOException {
        int current = currentVersion();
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
        return activate(version, stored.jar(version), DeployOptions.DEFAULTS);
    }

    private int currentVersion() throws IOException {
        Running current = running;
        return current != null ? current.version() : stored.read().version();
    }

    /** Starts the stored version. A failure is kept as the application's status. */
    synchronized void restore() {
        try (OpenVersions versions = new OpenVersions(name, server, stored)) {
            State state = stored.read();
            Application application = server.newApplication(name);
            application.startAs(state.suspended(), state.switchedOff());
            try {
                Optional<Version> recovered = stored.isDurable() ? application.recover(versions) : Optional.empty();
                int version = recovered.map(Version::number).orElse(state.version());
                Path jar = stored.jar(version);
                activate(application, versions, versions.open(version, jar), jar, DeployOptions.DEFAULTS);
            } finally {
                if (running == null) {
                    application.stop();
                }
            }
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

    private Deployment activate(int version, Path jar, DeployOptions options) throws IOException {
        try (OpenVersions versions = new OpenVersions(name, server, stored)) {
            Application application = ifRunning().orElseGet(() -> server.newApplication(name));
            return activate(application, versions, versions.open(version, jar), jar, options);
        }
    }

    private Deployment activate(
            Application application, OpenVersions versions, OpenVersions.Open next, Path jar, DeployOptions options)
            throws IOException {
        Running previous = running;
        Version version = next.version();
        Runnable commit = () -> commit(application, version.number(), jar);
        boolean wasDurable = stored.isDurable();
        if (options.backfill() != null && !wasDurable) {
            throw new RefusedException(
                    HttpStatus.CONFLICT_409,
                    "'" + name
                            + "' has no history to fill from. Only a durable application keeps one: deploy with --durable.");
        }
        StateChanges changes;
        if (wasDurable) {
            changes = application.deployDurably(versions, version, fillFromMs(options), commit);
        } else if (options.durable() || version.release().plan().settings().durable()) {
            changes = makeDurable(application, versions, version, commit);
        } else {
            changes = application.deploy(version.release(), commit);
        }
        versions.take(version.number());
        running = new Running(application, next.bundle(), version.number(), System.currentTimeMillis());
        failure = null;
        if (previous != null) {
            previous.bundle().close();
        }
        Deployment deployment = describe(version.number(), options, changes, next.bundle());
        server.log().info(name, "version " + version.number() + " runs: " + deployment.summary());
        return deployment;
    }

    private static OptionalLong fillFromMs(DeployOptions options) {
        Duration backfill = options.backfill();
        return backfill == null
                ? OptionalLong.empty()
                : OptionalLong.of(System.currentTimeMillis() - backfill.toMillis());
    }

    /** Its first record is written after the version is stored, so a failure has more to take back than usual. */
    private StateChanges makeDurable(Application application, Archive archive, Version version, Runnable commit)
            throws IOException {
        try {
            return application.deployDurably(archive, version, OptionalLong.empty(), commit);
        } catch (RuntimeException e) {
            if (application.history().isEmpty()) {
                stored.deleteJournal();
                if (running != null) {
                    store(application, running().version());
                } else if (!exists()) {
                    stored.delete(server.workFolder());
                }
            }
            throw e;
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

    private Deployment describe(int version, DeployOptions options, StateChanges changes, InstalledBundle bundle) {
        List<Problem> warnings = bundle.network().warnings(options.durable() || stored.isDurable());
        return new Deployment(
                name,
                version,
                options.dryRun(),
                changes.kept(),
                changes.reset(),
                changes.added(),
                changes.removed(),
                warnings,
                changes.filled());
    }

    public synchronized List<StoredVersion> versions() throws IOException {
        int current = currentVersion();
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
        Version.Query query = running().bundle().network().compileQuery(text);
        if (!mayWrite && !query.onlyReads()) {
            throw new RefusedException(HttpStatus.FORBIDDEN_403, "The read-only token can only select.");
        }
        return application().query(query);
    }

    /** Prepares to run other rules beside the deployed ones, over the application's history. */
    public synchronized ReplaySession openReplay() throws IOException {
        Running current = running();
        History history = current.application()
                .history()
                .orElseThrow(() -> new RefusedException(
                        HttpStatus.CONFLICT_409,
                        "'" + name + "' is not durable, so it has no history. Deploy it with --durable, or set"
                                + " durable = true on its network."));
        return new ReplaySession(name, server, history, current.application().lookups(), stored.jar(current.version()));
    }

    /** Removes the application, its versions and its journal. What it wrote to its data folder stays. */
    public synchronized void undeploy() throws IOException {
        stop();
        stored.delete(server.workFolder());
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
