package dev.weir.server.admin;

import static dev.weir.server.admin.Access.ADMIN;
import static dev.weir.server.admin.Access.NONE;
import static dev.weir.server.admin.Access.READ;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.util.RawValue;
import dev.weir.api.admin.ApplicationStatus;
import dev.weir.api.admin.DeployOptions;
import dev.weir.api.admin.Release;
import dev.weir.api.admin.ServerStatus;
import dev.weir.formats.write.JsonText;
import dev.weir.latency.report.LatencyMode;
import dev.weir.network.Application;
import dev.weir.server.deploy.Deployments;
import dev.weir.server.deploy.ManagedApplication;
import dev.weir.server.deploy.RefusedException;
import dev.weir.server.home.ServerLog;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;

/** What the API offers, and to whom. */
final class Routes {
    private static final String API = "/api/v1/";
    private static final String APP = API + "applications/" + Route.NAME;
    private static final int MAX_BUNDLE_MIB = 128;
    private static final int MAX_EVENTS_MIB = 1_024;
    private static final int FULL_BELOW_BYTES = 1 << 20;
    private static final int MAX_QUERY_MIB = 1;
    private static final int MAX_TRACED_EVENTS = 10_000;

    private final Deployments deployments;
    private final ServerLog log;
    private final Path workFolder;
    private final Runnable stop;
    private final Following following = new Following();
    private final Replaying replaying = new Replaying();
    private final long startedMs = System.currentTimeMillis();

    private interface Change {
        void apply(ManagedApplication application) throws IOException;
    }

    private interface UploadUser {
        @Nullable
        Object use(Path upload) throws IOException;
    }

    Routes(Deployments deployments, ServerLog log, Path workFolder, Runnable stop) {
        this.deployments = deployments;
        this.log = log;
        this.workFolder = workFolder;
        this.stop = stop;
    }

    List<Route> all() {
        return List.of(
                new Route("GET", "/health", NONE, call -> Map.of("status", "up")),
                new Route("GET", "/metrics", READ, call -> Metrics.write(call, statuses(), deployments.latencies())),
                new Route("GET", API + "openapi.yaml", READ, Routes::openApi),
                new Route("GET", API + "server", READ, call -> server()),
                new Route("POST", API + "server/stop", ADMIN, this::stopServer),
                new Route(
                        "GET",
                        API + "log",
                        READ,
                        call -> call.flag("follow") ? following.log(call, log) : log.recent()),
                new Route("GET", API + "applications", READ, call -> statuses()),
                new Route("GET", APP, READ, call -> managed(call).status()),
                new Route("PUT", APP, ADMIN, this::deploy),
                new Route("DELETE", APP, ADMIN, call -> change(call, ManagedApplication::undeploy)),
                new Route("POST", APP + "/suspend", ADMIN, call -> change(call, ManagedApplication::suspend)),
                new Route("POST", APP + "/resume", ADMIN, call -> change(call, ManagedApplication::resume)),
                new Route("GET", APP + "/versions", READ, call -> managed(call).versions()),
                new Route(
                        "POST", APP + "/rollback", ADMIN, call -> managed(call).rollback(call.number("version"))),
                new Route("POST", APP + "/enable", ADMIN, call -> setEnabled(call, true)),
                new Route("POST", APP + "/disable", ADMIN, call -> setEnabled(call, false)),
                new Route("PUT", APP + "/trace", ADMIN, this::trace),
                new Route("GET", APP + "/why", READ, call -> running(call).why(call.required("statement"))),
                new Route("POST", APP + "/events", ADMIN, this::send),
                new Route("POST", APP + "/query", READ, this::query),
                new Route("POST", APP + "/replay", ADMIN, this::replay),
                new Route("GET", APP + "/tail", READ, call -> following.events(call, running(call))),
                new Route(
                        "GET",
                        APP + "/latency",
                        READ,
                        call -> running(call).latency().report()),
                new Route("DELETE", APP + "/latency", ADMIN, call -> change(call, Routes::resetLatency)),
                new Route("PUT", APP + "/latency/mode", ADMIN, this::setLatencyMode));
    }

    private ManagedApplication managed(Call call) {
        return deployments.named(call.name());
    }

    private Application running(Call call) {
        return managed(call).application();
    }

    private Object change(Call call, Change change) throws IOException {
        change.apply(managed(call));
        return Map.of();
    }

    private List<ApplicationStatus> statuses() {
        return deployments.all().stream().map(ManagedApplication::status).toList();
    }

    private ServerStatus server() {
        Runtime jvm = Runtime.getRuntime();
        long usedBytes = jvm.totalMemory() - jvm.freeMemory();
        return new ServerStatus(Release.VERSION, ProcessHandle.current().pid(), startedMs, usedBytes, jvm.maxMemory());
    }

    private @Nullable Object stopServer(Call call) throws IOException {
        try (OutputStream out = call.answer("application/json")) {
            out.write("{}\n".getBytes(UTF_8));
        }
        stop.run();
        return null;
    }

    private static @Nullable Object openApi(Call call) throws IOException {
        try (InputStream file = requireNonNull(Routes.class.getResourceAsStream("openapi.yaml"));
                OutputStream out = call.answer("application/yaml")) {
            file.transferTo(out);
        }
        return null;
    }

    private @Nullable Object deploy(Call call) throws IOException {
        Optional<Duration> backfill = call.parameter("backfill")
                .map(text -> DeployOptions.parseBackfill(text)
                        .orElseThrow(() -> Call.badParameter("backfill", DeployOptions.BACKFILL_EXPECTATION)));
        DeployOptions options = new DeployOptions(call.flag("dryRun"), call.flag("durable"), backfill.orElse(null));
        return withUpload(call, MAX_BUNDLE_MIB, upload -> deployments.deploy(call.name(), upload, options));
    }

    private @Nullable Object send(Call call) throws IOException {
        EventUpload events = new EventUpload(call, running(call));
        return withUpload(call, MAX_EVENTS_MIB, events::send);
    }

    private @Nullable Object replay(Call call) throws IOException {
        ManagedApplication application = managed(call);
        return withUpload(call, MAX_BUNDLE_MIB, upload -> replaying.run(call, application, upload));
    }

    private @Nullable Object withUpload(Call call, int limitMiB, UploadUser user) throws IOException {
        Path upload = Files.createTempFile(workFolder, "upload", "");
        try {
            try (OutputStream out = Files.newOutputStream(upload)) {
                call.copyBody(out, limitMiB);
            } catch (IOException e) {
                if (workFolder.toFile().getUsableSpace() >= FULL_BELOW_BYTES) {
                    throw e;
                }
                throw new RefusedException(
                        HttpStatus.SERVICE_UNAVAILABLE_503,
                        "The disk that holds " + workFolder + " is full, so nothing was taken. Free some space.");
            }
            return user.use(upload);
        } finally {
            Files.deleteIfExists(upload);
        }
    }

    private Object query(Call call) throws IOException {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        call.copyBody(text, MAX_QUERY_MIB);
        return new RawValue(JsonText.of(managed(call).query(text.toString(UTF_8), call.access() == ADMIN)));
    }

    private Object setEnabled(Call call, boolean enabled) throws IOException {
        return change(call, application -> application.setEnabled(call.required("statement"), enabled));
    }

    private Object trace(Call call) throws IOException {
        int events = call.number("events").orElse(-1);
        if (events < 0 || events > MAX_TRACED_EVENTS) {
            throw Call.badParameter("events", "between 0 and " + MAX_TRACED_EVENTS);
        }
        return change(call, application -> application.application().trace(call.required("statement"), events));
    }

    private static void resetLatency(ManagedApplication application) {
        application.application().latency().reset();
    }

    private Object setLatencyMode(Call call) throws IOException {
        LatencyMode mode = Arrays.stream(LatencyMode.values())
                .filter(candidate -> candidate.toString().equals(call.required("mode")))
                .findFirst()
                .orElseThrow(() -> Call.badParameter("mode", "histogram, sampled or full"));
        return change(call, application -> application.application().latency().setMode(mode));
    }
}
