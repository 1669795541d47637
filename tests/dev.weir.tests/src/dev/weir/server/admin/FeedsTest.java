package dev.weir.server.admin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.weir.Await;
import dev.weir.api.admin.StreamStatus;
import dev.weir.cli.Cli;
import dev.weir.network.TestNetwork;
import dev.weir.server.ServerTestBase;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class FeedsTest extends ServerTestBase {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String ATOM = "http://www.w3.org/2005/Atom";

    /** The target is a link, or what follows {@code /streams/}. */
    private CompletableFuture<HttpResponse<String>> start(String method, String target, String body, String... headers)
            throws IOException {
        HttpRequest.Builder request = HttpRequest.newBuilder(
                        server.url().resolve("/api/v1/streams/").resolve(target))
                .header("Authorization", "Bearer " + token(method.equals("GET") ? "read-token" : "token"))
                .method(method, HttpRequest.BodyPublishers.ofString(body));
        for (String header : headers) {
            request.setHeader(header.split(": ")[0], header.split(": ")[1]);
        }
        return HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString());
    }

    private HttpResponse<String> get(String target, String... headers) throws IOException {
        return start("GET", target, "", headers).join();
    }

    private HttpResponse<String> post(String stream, String body, String... headers) throws IOException {
        return start("POST", stream, body, headers).join();
    }

    private JsonNode page(String target) throws IOException {
        HttpResponse<String> answer = get(target);
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(200);
        return JSON.readTree(answer.body());
    }

    private static String ticks(long from, long to) {
        return LongStream.range(from, to)
                .mapToObj("{\"type\": \"Tick\", \"data\": {\"n\": %d}}"::formatted)
                .collect(Collectors.joining(",", "[", "]"));
    }

    private static List<Long> values(JsonNode page) {
        return page.findValues("n").stream().map(JsonNode::asLong).toList();
    }

    private static List<Long> range(long from, long to) {
        return LongStream.range(from, to).boxed().toList();
    }

    private static String link(JsonNode page, String relation) {
        return page.path("links").path(relation).textValue();
    }

    private static String header(HttpResponse<?> answer, String name) {
        return answer.headers().firstValue(name).orElse(null);
    }

    private static String outcome(HttpResponse<String> answer) {
        return answer.statusCode() + " " + answer.body().strip();
    }

    private void record(String settings) throws IOException {
        client.deploy(project(
                "shop",
                "rules.epl",
                TestNetwork.SCHEMA,
                "shop.epn",
                TestNetwork.FEED + "channel c(" + settings + ")\nfeed -> c"));
    }

    @Test
    void aChannelIsRecordedThroughRedeploymentsAndRestarts() throws Exception {
        record("stream = ticks");
        send("shop", 1);
        record("stream = ticks, capacity = 8, keepFor = 7 days");
        send("shop", 2);
        restart();
        send("shop", 3);

        JsonNode page = page("ticks");
        assertThat(values(page)).containsExactly(1L, 2L, 3L);
        assertThat(page.path("entries").get(2).toString())
                .matches("\\{\"number\":2,\"time\":\\d{13},\"type\":\"Tick\",\"data\":\\{\"key\":null,\"n\":3}}");
        assertThat(Cli.weir("streams", "--home", home).out())
                .containsPattern("ticks +3 +3 +\\d+ B +" + server.url() + "/api/v1/streams/ticks");
        assertThat(Cli.weir("streams", "--delete", "ticks", "--home", home).err())
                .contains("A channel is being recorded as 'ticks'.");

        client.undeploy("shop");
        assertThat(values(page("ticks"))).hasSize(3);
        assertThat(Cli.weir("streams", "--delete", "ticks", "--home", home).status())
                .isZero();
        assertThat(client.streams()).isEmpty();
    }

    @Test
    void theLinksLeadThroughEveryEventInBothDirections() throws IOException {
        post("s", ticks(0, 30));
        post("s", ticks(30, 47));
        JsonNode last = page("s");
        assertThat(values(last)).isEqualTo(range(40, 47));

        List<Long> seen = new ArrayList<>();
        for (String next = link(last, "first"); next != null; next = link(page(next), "next")) {
            seen.addAll(values(page(next)));
            assertThat(page(link(page(next), "last"))).isEqualTo(last);
        }
        assertThat(seen).isEqualTo(range(0, 47));

        seen.clear();
        for (String back = "s?from=38&count=9"; back != null; back = link(page(back), "previous")) {
            seen.addAll(0, values(page(back)));
        }
        assertThat(seen).isEqualTo(range(0, 47));
    }

    @Test
    void aFullPageIsCachedForEverAndAnyOtherIsCheckedByItsTag() throws IOException {
        post("s", ticks(0, 25));
        HttpResponse<String> full = get("s?from=0");
        HttpResponse<String> head = get("s?from=20");
        assertThat(header(full, "Cache-Control")).isEqualTo("private, max-age=31536000, immutable");
        assertThat(List.of(head, get("s"), get("s?from=first"), get("s?count=5")))
                .allMatch(answer -> "private, no-cache".equals(header(answer, "Cache-Control")));
        assertThat(header(get("s?from=0&format=atom"), "ETag")).isNotEqualTo(header(full, "ETag"));
        assertThat(outcome(get("s?from=20", "If-None-Match: \"x\", W/" + header(head, "ETag"))))
                .isEqualTo("304 ");

        post("s", ticks(25, 70));
        assertThat(get("s?from=0").body()).isEqualTo(full.body());
        assertThat(get("s?from=0&wait=120", "If-None-Match: " + header(full, "ETag"))
                        .statusCode())
                .isEqualTo(304);
        assertThat(get("s?from=20", "If-None-Match: " + header(head, "ETag")).statusCode())
                .isEqualTo(200);
    }

    @Test
    void moreReadersWaitAtTheHeadThanTheServerHasThreads() throws IOException {
        post("s", ticks(0, 1));
        var changed = start("GET", "s", "", "Prefer: wait=120", "If-None-Match: " + header(get("s"), "ETag"));
        List<Socket> readers = new ArrayList<>();
        for (int i = 0; i < 150; i++) {
            readers.add(open("GET /api/v1/streams/s?from=1&wait=120", asAdmin()));
        }
        assertThat(values(page("s?from=1&wait=1"))).isEmpty();
        assertThat(changed).isNotDone();

        post("s", ticks(1, 2));
        assertThat(values(JSON.readTree(changed.join().body()))).containsExactly(0L, 1L);
        for (Socket reader : readers) {
            try (reader) {
                assertThat(new String(reader.getInputStream().readAllBytes(), UTF_8))
                        .contains("\"data\":{\"n\":1}");
            }
        }
    }

    @Test
    void anAtomFeedHasTheSameEventsAndKeepsTextAsText() throws Exception {
        String data = "{\"text\":\"</content>]]>&\\u0001\\uFFFF é😀\",\"exact\":1.10e400}";
        post("s", ticks(0, 1));
        post("s", "{\"type\": \"<a \\\"b\\\">\", \"data\": " + data + "}");
        HttpResponse<String> answer = get("s?from=1", "Accept: application/json;q=0.5, application/atom+xml");
        Document feed = DocumentBuilderFactory.newDefaultNSInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(answer.body().getBytes(UTF_8)));

        assertThat(header(answer, "Content-Type")).startsWith("application/atom+xml");
        assertThat(elements(feed, "link"))
                .allMatch(link -> link.getAttribute("href").endsWith("&format=atom"))
                .extracting(link -> link.getAttribute("rel"))
                .containsExactly("self", "first", "last", "previous", "next");
        assertThat(elements(feed, "category").getFirst().getAttribute("term")).isEqualTo("<a \"b\">");
        String content = elements(feed, "content").getFirst().getTextContent();
        assertThat(JSON.readTree(content)).isEqualTo(JSON.readTree(data));
        assertThat(content).contains("1.10e400");
        assertThat(page("s?from=1").findValue("type").asText()).isEqualTo("<a \"b\">");
    }

    private static List<Element> elements(Document feed, String name) {
        NodeList found = feed.getElementsByTagNameNS(ATOM, name);
        return IntStream.range(0, found.getLength())
                .mapToObj(i -> (Element) found.item(i))
                .toList();
    }

    @Test
    void ofWritersThatExpectTheSameVersionOneWins() throws IOException {
        assertThat(post("s", ticks(0, 1), "Expected-Version: 3").statusCode()).isEqualTo(409);
        assertThat(client.streams()).isEmpty();

        List<CompletableFuture<HttpResponse<String>>> writers = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            writers.add(start("POST", "s", ticks(0, 2), "Expected-Version: 0"));
        }
        assertThat(writers.stream().map(CompletableFuture::join).filter(answer -> answer.statusCode() != 201))
                .hasSize(7)
                .allMatch(answer -> "2".equals(header(answer, "Current-Version")))
                .allMatch(answer -> outcome(answer).startsWith("409 {\"message\":\"'s' is at version 2, not 0."));
        assertThat(values(page("s"))).containsExactly(0L, 1L);
    }

    @Test
    void aRequestThatIsRepeatedWithItsKeyAppendsNothing() throws Exception {
        HttpResponse<String> first = post("s", ticks(0, 2), "Idempotency-Key: k", "Expected-Version: 0");
        assertThat(outcome(first)).isEqualTo("201 {\"first\":0,\"version\":2,\"repeated\":false}");
        assertThat(values(page(header(first, "Location")))).containsExactly(0L, 1L);
        post("s", ticks(2, 3));
        restart();

        assertThat(outcome(post("s", ticks(0, 2), "Idempotency-Key: k", "Expected-Version: 0")))
                .isEqualTo("200 {\"first\":0,\"version\":2,\"repeated\":true}");
        assertThat(outcome(post("s", ticks(5, 6), "Idempotency-Key: k")))
                .startsWith("422 {\"message\":\"That idempotency key was used for other events, from number 0 on.");
        assertThat(values(page("s"))).isEqualTo(range(0, 3));
    }

    @Test
    void aStreamMadeAgainNeverReusesANumber() throws Exception {
        post("s", ticks(0, 20));
        client.deleteStream("s");
        restart();
        assertThat(get("s").statusCode()).isEqualTo(404);

        assertThat(post("s", ticks(7, 8)).body()).startsWith("{\"first\":20,");
        assertThat(outcome(get("s?from=0"))).startsWith("410 {\"message\":\"Number 0 is no longer kept.");
        assertThat(values(page("s?from=first"))).containsExactly(7L);
        assertThat(link(page("s"), "previous")).isNull();
    }

    @Test
    void retentionRemovesTheOldestEvents() throws IOException {
        record("stream = ticks, keepAtMost = 8 KB");
        for (int i = 0; i < 12; i++) {
            post("ticks", ticks(100 * i, 100 * i + 100));
        }
        StreamStatus kept = Await.value(() -> client.streams().getFirst(), stream -> stream.sizeBytes() <= 8 << 10);

        assertThat(values(page("ticks?from=first&count=1000"))).isNotEmpty().isEqualTo(range(kept.first(), 1_200));
        assertThat(outcome(get("ticks?from=0"))).contains("410", "The oldest is " + kept.first());
    }

    @Test
    void aLargePageComesInPieces() throws IOException {
        String text = "x".repeat(300_000);
        for (int i = 0; i < 3; i++) {
            post("s", "{\"type\": \"T\", \"data\": {\"text\": \"" + text + "\"}}");
        }
        assertThat(page("s").findValuesAsText("text")).containsExactly(text, text, text);
    }

    @Test
    void damageIsReportedByFileAndOffsetAndHarmsNoOtherStream() throws Exception {
        post("s", ticks(0, 20));
        post("other", ticks(0, 1));
        Path segment = home.toRealPath().resolve("streams/s/events/0000000000000000000.journal");
        byte[] bytes = Files.readAllBytes(segment);
        bytes[100] ^= 1;
        Files.write(segment, bytes);

        HttpResponse<String> answer = get("s?from=0");
        assertThat(outcome(answer)).startsWith("500").contains(segment + " is damaged at offset 32");
        assertThat(header(answer, "Cache-Control")).isEqualTo("no-store");
        restart();
        assertThat(outcome(post("s", ticks(0, 1)))).startsWith("503").contains("offset 32");
        assertThat(values(page("other"))).containsExactly(0L);
        assertThat(segment).hasBinaryContent(bytes);
    }

    @Test
    void aWrongRequestGetsAReasonAndAppendsNothing() throws IOException {
        post("s", ticks(0, 1));
        String good = "{\"type\": \"T\", \"data\": {}}";
        Map<String, String> reasons = Map.of(
                "",
                "there is no event",
                good + "\n{\"n\": 1}",
                "Line 2, column \\d+: an event has no key 'n'",
                "[" + good + ", 5]",
                "an event must be an object",
                "{\"type\": \"T\"}",
                "lacks its 'data'",
                "{\"type\": 1, \"data\": {}}",
                "'type' must be text",
                "{\"type\": \"T\", \"data\": []}",
                "'data' must be an object",
                "{\"type\": \"T\", \"data\": {\"a\": 1, \"a\": 2}}",
                "Duplicate field 'a'",
                "{\"type\": \"T\", \"data\": {\"a\": [1",
                "this is not JSON: Unexpected end-of-input",
                "{\"type\": \"T\", \"data\": {\"a\": " + "[".repeat(99),
                "nested more than 64 deep");
        for (Map.Entry<String, String> wrong : reasons.entrySet()) {
            assertThat(outcome(post("s", wrong.getKey()))).containsPattern("^400 .*" + wrong.getValue());
        }
        assertThat(outcome(post("s", good, "Expected-Version: -1"))).contains("400", "0 for a new stream");
        assertThat(outcome(post("a%20b", good))).contains("400", "A stream's name has up to 80");
        assertThat(outcome(post("S", good))).contains("400", "more than their case");
        assertThat(http("POST /api/v1/streams/s", asAdmin(), "Content-Length: 2000000"))
                .startsWith("HTTP/1.1 413");
        assertThat(post("s", good, "Authorization: Bearer " + token("read-token"))
                        .statusCode())
                .isEqualTo(403);
        assertThat(http("GET /api/v1/streams/s")).startsWith("HTTP/1.1 401");
        assertThat(outcome(get("s?from=-1"))).contains("400", "an event's number, first or last");
        assertThat(outcome(get("s?count=1001"))).contains("400", "between 1 and 1000");
        assertThat(outcome(get("s", "Accept: a/\"b"))).contains("400", "not a list of media types");
        assertThat(outcome(get("none"))).contains("404", "There is no stream 'none'");
        assertThat(values(page("s?from=999999999999999999"))).isEmpty();
        assertThat(client.streams())
                .singleElement()
                .extracting(StreamStatus::version)
                .isEqualTo(1L);
    }
}
