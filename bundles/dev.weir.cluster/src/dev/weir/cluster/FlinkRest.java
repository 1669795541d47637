package dev.weir.cluster;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;

/** The calls of a JobManager's REST API. Each throws a {@link JobException} with Flink's reason if it fails. */
public final class FlinkRest implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Duration PATIENCE = Duration.ofMinutes(5);

    private final String base;
    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(10))
            .build();

    public FlinkRest(URI url) {
        base = url.toString().replaceFirst("/*(#.*)?$", "");
    }

    public JsonNode get(String path) {
        return send(request(path).GET());
    }

    public JsonNode post(String path, Map<String, ?> body) {
        return send(request(path)
                .header("Content-Type", "application/json")
                .POST(BodyPublishers.ofString(JSON.valueToTree(body).toString())));
    }

    public void delete(String path) {
        send(request(path).DELETE());
    }

    /** Returns the id under which the JobManager keeps the jar. */
    public String upload(Path jar) throws IOException {
        String boundary = UUID.randomUUID().toString();
        BodyPublisher form = BodyPublishers.concat(
                BodyPublishers.ofString("--" + boundary + "\r\n"
                        + "Content-Disposition: form-data; name=\"jarfile\"; filename=\"weir-job.jar\"\r\n"
                        + "Content-Type: application/x-java-archive\r\n\r\n"),
                BodyPublishers.ofFile(jar),
                BodyPublishers.ofString("\r\n--" + boundary + "--\r\n"));
        String stored = send(request("/jars/upload")
                        .header("Content-Type", "multipart/form-data; boundary=" + boundary)
                        .POST(form))
                .path("filename")
                .asText();
        return stored.replaceFirst(".*[/\\\\]", "");
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(base + path)).timeout(PATIENCE);
    }

    private JsonNode send(HttpRequest.Builder request) {
        try {
            HttpResponse<String> response = client.send(request.build(), HttpResponse.BodyHandlers.ofString());
            JsonNode answer = JSON.readTree(response.body());
            if (response.statusCode() / 100 == 2) {
                return answer;
            }
            throw new JobException(
                    answer.has("errors")
                            ? reasonIn(answer.path("errors")
                                    .path(answer.path("errors").size() - 1)
                                    .asText())
                            : base + " answered with status " + response.statusCode() + ".");
        } catch (JsonProcessingException e) {
            throw new JobException(base + " does not answer like a Flink JobManager. Give its REST address.", e);
        } catch (IOException e) {
            throw new JobException(
                    "cannot reach Flink at " + base + " (" + Objects.requireNonNullElse(e.getMessage(), "no connection")
                            + "). Give the JobManager's REST address, such as http://host:8081.",
                    e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new JobException("interrupted while waiting for " + base + ".", e);
        }
    }

    /** Flink answers with a stack trace. Weir's own message in it says most, and else the last cause does. */
    static String reasonIn(String trace) {
        List<String> causes = trace.lines()
                .filter(line -> line.startsWith("Caused by: "))
                .map(line -> line.substring("Caused by: ".length()))
                .toList();
        String own = JobException.class.getName() + ": ";
        String reason = causes.stream()
                .filter(cause -> cause.startsWith(own))
                .findFirst()
                .map(cause -> cause.substring(own.length()))
                .orElseGet(() -> "Flink says: "
                        + (causes.isEmpty() ? trace.lines().findFirst().orElse("") : causes.getLast()));
        return reason.contains("UnsupportedClassVersionError")
                ? "the cluster's Java is too old. Run Flink on Java 21 or later."
                : reason;
    }

    @Override
    public void close() {
        client.close();
    }
}
