package dev.weir.client;

import static dev.weir.client.Transport.escape;
import static java.net.http.HttpRequest.BodyPublishers.noBody;

import com.fasterxml.jackson.databind.JsonNode;
import dev.weir.api.admin.ApplicationStatus;
import dev.weir.api.admin.DeployOptions;
import dev.weir.api.admin.Deployment;
import dev.weir.api.admin.Explanations;
import dev.weir.api.admin.LogEntry;
import dev.weir.api.admin.ReplayLine;
import dev.weir.api.admin.ReplayOptions;
import dev.weir.api.admin.ReplayReport;
import dev.weir.api.admin.ReplayedAlert;
import dev.weir.api.admin.ServerStatus;
import dev.weir.api.admin.StoredVersion;
import dev.weir.api.admin.StreamStatus;
import dev.weir.api.admin.TailedEvent;
import dev.weir.latency.report.LatencyMode;
import dev.weir.latency.report.LatencyReport;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Talks to one server. It is thread-safe and holds nothing that needs closing. Every method blocks until the server
 * has answered, and throws {@link ServerException} if it refuses or cannot be reached.
 */
public final class WeirClient {
    private final Transport transport;

    private WeirClient(Transport transport) {
        this.transport = transport;
    }

    /** A client for any server. For the one in a home folder, see {@link LocalServer}. Nothing is sent yet. */
    public static WeirClient connect(URI url, String token) {
        return new WeirClient(new Transport(url, token));
    }

    public URI url() {
        return transport.url();
    }

    public ServerStatus server() {
        return transport.call("GET", "server", noBody(), ServerStatus.class);
    }

    /** Asks the server to drain its queues and exit. It does so after answering. */
    public void stopServer() {
        command("POST", "server/stop", noBody());
    }

    /** Hands over the log's recent lines, and then each new one. */
    public Subscription followLog(Consumer<LogEntry> consumer) {
        return transport.follow("log?follow=true", LogEntry.class, consumer);
    }

    public List<ApplicationStatus> applications() {
        return transport.list("applications", ApplicationStatus.class);
    }

    public ApplicationStatus status(String application) {
        return transport.call("GET", path(application), noBody(), ApplicationStatus.class);
    }

    /** The name under which a project folder, or a bare {@code .epl} file, is deployed. */
    public static String applicationName(Path project) {
        return Packaging.projectAt(project).name();
    }

    /** Compiles, packs and deploys a project folder or a bare {@code .epl} file. */
    public Deployment deploy(Path project) {
        return deploy(project, DeployOptions.DEFAULTS);
    }

    public Deployment deploy(Path project, DeployOptions options) {
        return deploy(applicationName(project), Packaging.pack(project), options);
    }

    /** Says what {@link #deploy(Path)} would keep and reset, and changes nothing. */
    public Deployment dryRun(Path project) {
        return deploy(project, DeployOptions.DRY_RUN);
    }

    /** Deploys a project that is already packed. */
    public Deployment deploy(String application, byte[] bundle, boolean dryRun) {
        return deploy(application, bundle, dryRun ? DeployOptions.DRY_RUN : DeployOptions.DEFAULTS);
    }

    public Deployment deploy(String application, byte[] bundle, DeployOptions options) {
        String path = path(application) + "?dryRun=" + options.dryRun() + "&durable=" + options.durable()
                + (options.backfill() == null
                        ? ""
                        : "&backfill=" + options.backfill().toMillis() + "ms");
        return transport.call("PUT", path, BodyPublishers.ofByteArray(bundle), Deployment.class);
    }

    public void undeploy(String application) {
        command("DELETE", path(application), noBody());
    }

    public void suspend(String application) {
        command("POST", path(application) + "/suspend", noBody());
    }

    public void resume(String application) {
        command("POST", path(application) + "/resume", noBody());
    }

    /** Oldest first. */
    public List<StoredVersion> versions(String application) {
        return transport.list(path(application) + "/versions", StoredVersion.class);
    }

    /** Returns to the given version, or else to the one before the current. */
    public Deployment rollback(String application, OptionalInt version) {
        String query = version.isPresent() ? "?version=" + version.getAsInt() : "";
        return transport.call("POST", path(application) + "/rollback" + query, noBody(), Deployment.class);
    }

    /** Switches a statement on or off. Its name may be qualified by its processor: {@code rules.big_move}. */
    public void setEnabled(String application, String statement, boolean enabled) {
        String action = enabled ? "/enable" : "/disable";
        command("POST", path(application) + action + "?statement=" + escape(statement), noBody());
    }

    /** Has a statement keep the explanations of this many recent events, from now on. 0 switches tracing off. */
    public void trace(String application, String statement, int recentEvents) {
        command(
                "PUT",
                path(application) + "/trace?events=" + recentEvents + "&statement=" + escape(statement),
                noBody());
    }

    /** Where recent events stopped in a statement that is being {@link #trace traced}. */
    public Explanations why(String application, String statement) {
        return transport.call(
                "GET", path(application) + "/why?statement=" + escape(statement), noBody(), Explanations.class);
    }

    /** Sends one event, and returns once it has been processed. Values may be text, as typed into a form. */
    public void send(String application, String type, Map<String, ?> event) {
        post(application, type, "event", Map.of(), Transport.json(event));
    }

    /** Sends the events of a CSV, JSON or JSON Lines file, and returns their number once they have been processed. */
    public long send(String application, String type, Path file) throws IOException {
        return send(application, type, file, String.valueOf(file.getFileName()), Map.of());
    }

    /**
     * The same, for a file that needs explaining.
     *
     * @param name what messages call the file
     * @param options how to read it, named as the file adapter's settings, such as {@code dateOrder}
     */
    public long send(String application, String type, Path file, String name, Map<String, String> options)
            throws IOException {
        return send(application, type, file, name, options, note -> {});
    }

    /** The same, and tells what the reader assumed or skipped, such as a title above the header. */
    public long send(
            String application,
            String type,
            Path file,
            String name,
            Map<String, String> options,
            Consumer<String> notes)
            throws IOException {
        JsonNode answer = post(application, type, name, options, BodyPublishers.ofFile(file));
        answer.path("notes").forEach(note -> notes.accept(note.asText()));
        return answer.path("events").asLong();
    }

    private JsonNode post(
            String application, String type, String fileName, Map<String, String> options, BodyPublisher body) {
        String path = path(application) + "/events?type=" + escape(type) + "&file=" + escape(fileName)
                + options.entrySet().stream()
                        .map(option -> "&" + escape(option.getKey()) + "=" + escape(option.getValue()))
                        .collect(Collectors.joining());
        return transport.call("POST", path, body, JsonNode.class);
    }

    /** Runs an on-demand query on named windows and tables. */
    public List<Map<String, @Nullable Object>> query(String application, String epl) {
        BodyPublisher body = BodyPublishers.ofString(epl);
        JsonNode rows = transport.call("POST", path(application) + "/query", body, JsonNode.class);
        return Json.MAPPER.convertValue(
                rows, Json.MAPPER.getTypeFactory().constructCollectionType(List.class, Map.class));
    }

    /**
     * Follows events from the moment this returns, across redeployments.
     *
     * @param target a node, a statement, or null for the output of every processor
     */
    public Subscription tail(String application, @Nullable String target, Consumer<TailedEvent> consumer) {
        String query = target == null ? "" : "?target=" + escape(target);
        return transport.follow(path(application) + "/tail" + query, TailedEvent.class, consumer);
    }

    /**
     * Runs new rules beside the deployed ones over a durable application's history. It returns once both have started.
     * Closing the subscription stops the replay, and a failure ends it exceptionally.
     *
     * @param reports gets one a few times a second, and last of all one that is done
     */
    public Subscription replay(
            String application,
            NewRules rules,
            ReplayOptions options,
            Consumer<ReplayedAlert> alerts,
            Consumer<ReplayReport> reports) {
        String path = path(application) + "/replay" + rules.query(options);
        return transport.follow("POST", path, rules.body(), ReplayLine.class, line -> {
            if (line.alert() != null) {
                alerts.accept(line.alert());
            } else if (line.report() != null) {
                reports.accept(line.report());
            } else if (line.failure() != null) {
                throw new ServerException(line.failure(), null);
            }
        });
    }

    public LatencyReport latency(String application) {
        return transport.call("GET", path(application) + "/latency", noBody(), LatencyReport.class);
    }

    public void setLatencyMode(String application, LatencyMode mode) {
        command("PUT", path(application) + "/latency/mode?mode=" + mode, noBody());
    }

    public void resetLatency(String application) {
        command("DELETE", path(application) + "/latency", noBody());
    }

    public List<StreamStatus> streams() {
        return transport.list("streams", StreamStatus.class);
    }

    public void deleteStream(String stream) {
        command("DELETE", "streams/" + escape(stream), noBody());
    }

    private void command(String method, String path, BodyPublisher body) {
        transport.call(method, path, body, JsonNode.class);
    }

    private static String path(String application) {
        return "applications/" + escape(application);
    }
}
