package dev.weir.adapters.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.Await;
import dev.weir.Ports;
import dev.weir.adapters.support.AdapterTestBase;
import dev.weir.adapters.support.Certificates;
import dev.weir.api.Row;
import dev.weir.network.TestNetwork;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class LiveAdapterTest extends AdapterTestBase {
    private static final String QUOTES = "create schema Quote(symbol string, n long, note string, removed boolean);";

    /** Far more than the queues and the sockets between a publisher and a mirror hold. */
    private static final int FLOOD = 60_000;

    private HttpClient client = HttpClient.newHttpClient();

    @AfterEach
    void closeClient() {
        client.shutdownNow();
    }

    private TestNetwork publisher(String settings) {
        TestNetwork publisher = application("publisher");
        publisher.deploy("""
                adapter feed: tcp(port = 0) emits Quote
                adapter out: live(key = symbol, %s)
                feed -> out""".formatted(settings), QUOTES);
        return publisher;
    }

    private static String mirrorOf(TestNetwork publisher, String settings) {
        return "live(port = %d%s) emits Quote".formatted(TestNetwork.portOf(publisher.node("out")), settings);
    }

    private void mirror(TestNetwork publisher, String settings) {
        awaitStatus(receive(network, mirrorOf(publisher, settings), QUOTES), "in", "mirroring");
    }

    private static Map<String, Object> quote(String symbol, long n, String note) {
        Map<String, Object> quote = new HashMap<>(Map.of("symbol", symbol, "n", n, "removed", false));
        quote.put("note", note);
        return quote;
    }

    private static Map<String, Object> removal(String symbol) {
        return Map.of("symbol", symbol, "removed", true);
    }

    /** Updates of four records, each of which changes a long text. */
    private static List<Map<String, Object>> flood() {
        return LongStream.range(0, FLOOD)
                .mapToObj(n -> quote("S" + n % 4, n, n + "-".repeat(400)))
                .toList();
    }

    /** The records that some events leave behind. */
    private static Map<Object, Map<String, ?>> records(List<? extends Map<String, ?>> events) {
        Map<Object, Map<String, ?>> records = new HashMap<>();
        events.forEach(event -> records.put(event.get("symbol"), event));
        records.values().removeIf(record -> Boolean.TRUE.equals(record.get("removed")));
        return records;
    }

    private Map<Object, Map<String, ?>> mirrored() {
        return records(List.copyOf(network.kept).stream().map(Row::toMap).toList());
    }

    @Test
    void aMirrorGetsTheLatestRecordsAndThenEachWholeRecordAsItChanges() {
        TestNetwork publisher = publisher("port = 0");
        publisher.application.send("Quote", List.of(quote("A", 1, "old"), quote("A", 2, "a"), quote("B", 3, "b")));
        mirror(publisher, ", updates = every");

        publisher.application.send("Quote", List.of(quote("A", 4, "a"), quote("A", 4, null), removal("B")));

        assertThat(awaitEvents(network, 5))
                .containsExactly(
                        "Quote{symbol=A, n=2, note=a, removed=false}",
                        "Quote{symbol=B, n=3, note=b, removed=false}",
                        "Quote{symbol=A, n=4, note=a, removed=false}",
                        "Quote{symbol=A, n=4, note=null, removed=false}",
                        "Quote{symbol=B, n=3, note=b, removed=true}");
    }

    @Test
    void recordsCanFollowANamedWindow() {
        TestNetwork publisher = application("publisher");
        publisher.deploy(FEED + """
                processor rules: "rules.epl"
                adapter out: live(port = 0, key = symbol)
                feed -> rules
                rules[Board] -> out""", """
                create window Latest#unique(key)#length(2) as Tick;
                insert into Latest select * from Tick;
                insert into Board select key as symbol, n, false as removed from Latest;
                insert rstream into Board select rstream key as symbol, n, true as removed from Latest gone
                where not exists (select * from Latest where key = gone.key);""");
        mirror(publisher, ", updates = every");

        publisher.send(1, 2, 9, 3);

        awaitEvents(network, 5);
        assertThat(mirrored()).containsOnlyKeys("k2", "k3");
        assertThat(mirrored().get("k2").get("n")).isEqualTo(9L);
    }

    @Test
    void aRecordOverTheSizeLimitIsRefusedAndTheRestFlowOn() {
        TestNetwork publisher = publisher("port = 0");
        mirror(publisher, "");
        String largest = "x".repeat((16 << 20) - 100);

        publisher.application.send(
                "Quote", List.of(quote("A", 1, largest), quote("B", 2, "é".repeat(9 << 20)), quote("C", 3, null)));

        Await.equal(() -> network.column("n"), List.of(1L, 3L));
        assertThat(network.kept.getFirst().getString("note").length()).isEqualTo(largest.length());
        assertThat(publisher.status().faults().getFirst().message()).contains("16 MiB");
    }

    @Test
    void aSlowMirrorSkipsUpdatesAndNeverHoldsThePublisherBack() {
        TestNetwork publisher = publisher("port = 0");
        holdSinkAt(0);
        mirror(publisher, "");
        List<Map<String, Object>> updates = flood();

        publisher.application.send("Quote", updates);
        release();

        Await.equal(this::mirrored, records(updates));
        assertThat(network.kept.size()).isLessThan(FLOOD / 2);
    }

    @Test
    void aSlowMirrorOfEveryUpdateHoldsThePublisherBackAndMissesNone() {
        TestNetwork publisher = publisher("port = 0, patience = 5 min");
        holdSinkAt(0);
        mirror(publisher, ", updates = every");

        CompletableFuture<Void> sending =
                CompletableFuture.runAsync(() -> publisher.application.send("Quote", flood()));
        Await.value(() -> publisher.node("out").in(), taken -> taken >= 16_384);
        assertThat(sending).isNotDone();
        release();

        Await.equal(network.kept::size, FLOOD);
        assertThat(network.column("n")).isEqualTo(numbers(0, FLOOD));
    }

    @Test
    void aMirrorThatOutlastsThePatienceIsCutOffAndCatchesUp() {
        TestNetwork publisher = publisher("port = 0, patience = 50 ms");
        holdSinkAt(0);
        mirror(publisher, ", updates = every");
        List<Map<String, Object>> updates = flood();

        publisher.application.send("Quote", updates);
        release();

        Await.equal(this::mirrored, records(updates));
        assertThat(publisher.log.toString()).contains("has been disconnected for taking none");
    }

    @Test
    void afterAPublishersRestartTheMirrorEndsWithItsExactRecords() throws IOException {
        String settings = "port = " + Ports.free();
        Random random = new Random(8);
        TestNetwork first = publisher(settings);
        mirror(first, "");
        first.application.send("Quote", churn(random, 0, 40));
        first.application.send("Quote", List.of(quote("gone", 1, null), quote("same", 1, "x")));
        Await.value(this::mirrored, records -> records.containsKey("same"));

        first.close();
        awaitStatus(network, "in", "cannot reach");
        TestNetwork second = publisher(settings);
        List<Map<String, Object>> updates = new ArrayList<>(churn(random, 20, 60));
        second.application.send("Quote", updates);
        awaitStatus(network, "in", "mirroring");
        List<Map<String, Object>> later = churn(random, 30, 50);
        second.application.send("Quote", later);

        updates.addAll(later);
        Await.equal(this::mirrored, records(updates));
        assertThat(mirrored()).isNotEmpty().doesNotContainKey("gone");
    }

    private static List<Map<String, Object>> churn(Random random, int firstKey, int endKey) {
        return random.ints(2_000, firstKey, endKey)
                .mapToObj(key -> random.nextInt(5) == 0
                        ? removal("S" + key)
                        : quote("S" + key, random.nextInt(3), random.nextBoolean() ? null : "note"))
                .toList();
    }

    @Test
    void tlsAndAToken() throws Exception {
        Certificates certificates = new Certificates(folder);
        String trust = ", " + certificates.trustSetting();
        TestNetwork publisher = publisher("port = 0, httpPort = 0, token = sesame, " + certificates.keySettings());
        publisher.application.send("Quote", List.of(quote("A", 1, null)));
        TestNetwork guess = receive(application("guess"), mirrorOf(publisher, trust + ", token = barley"), QUOTES);
        TestNetwork wary = receive(application("wary"), mirrorOf(publisher, ", tls = true, token = sesame"), QUOTES);
        client = HttpClient.newBuilder().sslContext(certificates.context(false)).build();

        mirror(publisher, trust + ", token = sesame");

        assertThat(awaitEvents(network, 1)).hasSize(1);
        awaitStatus(guess, "in", "the token is missing or wrong");
        awaitStatus(wary, "in", "not trusted");
        assertThat(guess.kept).isEmpty();
        assertThat(get(publisher, "").statusCode()).isEqualTo(401);
        assertThat(get(publisher, "?token=sesame").statusCode()).isEqualTo(200);
        assertThat(get(publisher, "", "Authorization", "Bearer sesame").statusCode())
                .isEqualTo(200);
    }

    private HttpResponse<InputStream> get(TestNetwork publisher, String query, String... headers) throws Exception {
        String url = publisher.node("out").detail().replaceFirst(".* (http\\S+) .*", "$1/");
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(url + query));
        return client.send(
                (headers.length == 0 ? request : request.headers(headers)).build(),
                HttpResponse.BodyHandlers.ofInputStream());
    }

    private static List<String> next(BufferedReader stream, int events) {
        return stream.lines()
                .filter(line -> !line.isEmpty() && !line.startsWith(":"))
                .limit(2L * events)
                .toList();
    }

    @Test
    void serverSentEventsAreASnapshotAndThenOnlyTheChangedFields() throws Exception {
        TestNetwork publisher = publisher("port = 0, httpPort = 0");
        publisher.application.send("Quote", List.of(quote("A", 1, "two\nlines")));

        HttpResponse<InputStream> response = get(publisher, "?updates=every");
        BufferedReader stream = new BufferedReader(new InputStreamReader(response.body(), UTF_8));

        assertThat(response.headers().firstValue("Content-Type")).hasValue("text/event-stream");
        assertThat(next(stream, 3))
                .containsExactly(
                        "event: snapshot",
                        "data: {\"key\":[\"symbol\"]}",
                        "event: record",
                        "data: {\"symbol\":\"A\",\"n\":1,\"note\":\"two\\nlines\",\"removed\":false}",
                        "event: synced",
                        "data: {}");
        publisher.application.send("Quote", List.of(quote("A", 2, "two\nlines"), quote("A", 2, null), removal("A")));
        assertThat(next(stream, 3))
                .containsExactly(
                        "event: change",
                        "data: {\"symbol\":\"A\",\"n\":2}",
                        "event: change",
                        "data: {\"symbol\":\"A\",\"note\":null}",
                        "event: remove",
                        "data: {\"symbol\":\"A\"}");
    }

    @Test
    void onlyTheListedPagesMayReadAndOnlySoManyAtOnce() throws Exception {
        TestNetwork publisher =
                publisher("port = 0, httpPort = 0, maxConnections = 1, origins = [\"https://desk.example\"]");

        assertThat(get(publisher, "", "Origin", "https://other.example").statusCode())
                .isEqualTo(403);
        assertThat(get(publisher, "", "Origin", "https://desk.example")
                        .headers()
                        .firstValue("Access-Control-Allow-Origin"))
                .hasValue("https://desk.example");
        assertThat(get(publisher, "").statusCode()).isEqualTo(503);
    }

    @Test
    void settingsThatCannotWorkFailTheDeployment() {
        assertRefused(FEED + "adapter out: live(port = 0, key = id)\nfeed -> out", "the key's property 'id'");
        assertRefused(FEED + "adapter out: live(port = 0, removed = n)\nfeed -> out", "no boolean property 'n'");
        assertRefused(FEED + "adapter out: live(port = 0, tls = true)\nfeed -> out", "needs a 'keyStore'");
    }
}
