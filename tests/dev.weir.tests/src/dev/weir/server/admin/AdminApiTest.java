package dev.weir.server.admin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.Await;
import dev.weir.api.admin.AppendResult;
import dev.weir.api.admin.ApplicationStatus;
import dev.weir.api.admin.Deployment;
import dev.weir.api.admin.Explanations;
import dev.weir.api.admin.LogEntry;
import dev.weir.api.admin.Refusal;
import dev.weir.api.admin.ReplayLine;
import dev.weir.api.admin.ServerStatus;
import dev.weir.api.admin.StoredVersion;
import dev.weir.api.admin.StreamStatus;
import dev.weir.api.admin.TailedEvent;
import dev.weir.client.Subscription;
import dev.weir.latency.report.LatencyReport;
import dev.weir.network.TestNetwork;
import dev.weir.server.ServerTestBase;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

class AdminApiTest extends ServerTestBase {
    @SuppressWarnings("unchecked")
    private static Map<String, Object> at(Object yaml, String... keys) {
        Map<String, Object> map = (Map<String, Object>) yaml;
        return keys.length == 0 ? map : at(map.get(keys[0]), Arrays.copyOfRange(keys, 1, keys.length));
    }

    @Test
    void theOpenApiFileDescribesEveryRouteAndEveryRecord() throws IOException {
        assertThat(http("GET /api/v1/openapi.yaml", asAdmin())).contains("openapi: 3.1.0");
        Object file = new Load(LoadSettings.builder().build())
                .loadFromInputStream(Routes.class.getResourceAsStream("openapi.yaml"));
        List<String> described = at(file, "paths").entrySet().stream()
                .flatMap(path -> at(path.getValue()).keySet().stream()
                        .filter(key -> !key.equals("parameters"))
                        .map(method -> method.toUpperCase(Locale.ROOT) + " " + path.getKey()))
                .toList();
        assertThat(Stream.concat(new Routes(null, null, null, null).all().stream(), new Feeds(null).all().stream()))
                .extracting(route -> route.method() + " " + route.path())
                .containsExactlyInAnyOrderElementsOf(described);
        Stream.of(
                        AppendResult.class,
                        StreamStatus.class,
                        ReplayLine.class,
                        ApplicationStatus.class,
                        Deployment.class,
                        Refusal.class,
                        LatencyReport.class,
                        TailedEvent.class,
                        ServerStatus.class,
                        StoredVersion.class,
                        Explanations.class,
                        LogEntry.class)
                .forEach(record -> assertDescribed(record, at(file, "components", "schemas")));
    }

    private static void assertDescribed(Class<?> record, Map<String, Object> schemas) {
        assertThat(record.getRecordComponents())
                .extracting(RecordComponent::getName)
                .containsExactlyElementsOf(
                        at(schemas, record.getSimpleName(), "properties").keySet());
        for (RecordComponent component : record.getRecordComponents()) {
            Object part = component.getGenericType() instanceof ParameterizedType list
                    ? list.getActualTypeArguments()[0]
                    : component.getType();
            if (part instanceof Class<?> nested && nested.isRecord()) {
                assertDescribed(nested, schemas);
            }
        }
    }

    @Test
    void prometheusGetsCountersAndLatency() throws IOException {
        client.deploy(project(
                "shop",
                "rules.epl",
                TestNetwork.SCHEMA,
                "shop.epn",
                TestNetwork.FEED + "adapter out: file(path = \"out.jsonl\")\nfeed -> out"));
        send("shop", 1);
        assertThat(home.resolve("data/shop/out.jsonl")).content().contains("\"n\":1");
        assertThat(http("GET /metrics", "Authorization: Bearer " + token("read-token")))
                .contains(
                        "weir_application_running{application=\"shop\"} 1.0",
                        "weir_events_in_total{application=\"shop\",kind=\"adapter\",node=\"out\"} 1.0",
                        "weir_latency_seconds_count{application=\"shop\",from=\"feed\",to=\"out\"} 1");
    }

    @Test
    void aFollowerThatNeverReadsDoesNotHoldTheApplicationUp() throws IOException {
        deployRules("echo", TestNetwork.SCHEMA + "select * from Tick;");
        Path events =
                Files.writeString(folder.resolve("events.csv"), "key,n\n" + ("k".repeat(200) + ",1\n").repeat(150_000));
        try (Socket follower = open("GET /api/v1/applications/echo/tail", asAdmin())) {
            assertThat(new String(follower.getInputStream().readNBytes(12), UTF_8))
                    .isEqualTo("HTTP/1.1 200");
            // Far more than the follower's buffer and its socket hold together.
            assertThat(client.send("echo", "Tick", events)).isEqualTo(150_000);
            assertThat(client.status("echo").node("rules").orElseThrow().out()).isEqualTo(150_000);
        }
    }

    @Test
    void followingEndsWithTheApplicationAndTheLogTellsTheStory() throws Exception {
        deployRules("totals", TOTALS);
        List<String> log = new CopyOnWriteArrayList<>();
        Subscription lines = client.followLog(entry -> log.add(entry.source() + ": " + entry.message()));
        try (lines;
                Subscription tail = client.tail("totals", "total", event -> {})) {
            client.undeploy("totals");
            tail.ended().get(1, TimeUnit.MINUTES);
            Await.value(() -> log, seen -> seen.contains("totals: undeployed"));
            assertThat(log.get(1)).startsWith("totals: version 1 runs:");
        }
    }

    @Test
    void aWrongRequestGetsAReasonAndAWayOut() throws IOException {
        deployRules("totals", TOTALS);
        String app = "/api/v1/applications/totals";
        Map.of(
                        "GET /api/v1/applications/other",
                        "404 .*There is no application 'other'. Deployed are: totals.",
                        "GET /api/v2",
                        "404 .*See /api/v1/openapi.yaml",
                        "PATCH " + app,
                        "405 .*This path takes GET, PUT, DELETE.",
                        "POST " + app + "/rollback?version=x",
                        "400 .*'version' must be a whole number.",
                        "POST " + app + "/rollback?version=%zz",
                        "400 .*\"message\"",
                        "PUT " + app + "/latency/mode?mode=all",
                        "400 .*histogram, sampled or full",
                        "POST " + app + "/events?type=Tock",
                        "422 .*There is no event type 'Tock'. The types are: Tick",
                        "POST " + app + "/disable?statement=x",
                        "422 .*has no statement 'x'",
                        "GET " + app + "/tail?target=x",
                        "422 .*Its nodes are: rules.",
                        "GET /api/v1/applications/a%2Fb",
                        "400 .*\"message\"")
                .forEach((request, answer) -> {
                    try {
                        assertThat(http(request, asAdmin())).as(request).containsPattern("(?s)^HTTP/1.1 " + answer);
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                });
    }
}
