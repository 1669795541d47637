package dev.weir.adapters.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.Await;
import dev.weir.adapters.support.Certificates;
import dev.weir.network.NetworkTestBase;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class HttpListenerTest extends NetworkTestBase {
    private static final String LOGINS = """
            create schema Login(request string, user string);
            @name('verdict') select a.request as request, b.user as next
            from pattern [every a=Login(user != 'end') -> b=Login];
            @name('at_once') select request, 'bye' as next from Login(user = 'end');""";

    private HttpClient client = HttpClient.newHttpClient();

    @AfterEach
    void closeClient() {
        client.shutdownNow();
    }

    private void listen(String settings, String types) {
        network.deploy(
                "adapter feed: http(port = 0%s) emits %s\npojo sink: Sink\nfeed -> sink".formatted(settings, types),
                "create schema Halt(key string); create schema DeadLetter(text string);");
    }

    private void answerLogins(String timeout) {
        network.deploy("""
                adapter feed: http(port = 0, requestId = "request", timeout = %s) emits Login
                processor rules: "rules.epl"
                feed -> rules -> feed""".formatted(timeout), LOGINS);
    }

    private CompletableFuture<String> postLater(String path, String body, String... headers) {
        URI url = URI.create(network.node("feed").detail().replaceFirst(".* ", "") + path);
        HttpRequest.Builder request = HttpRequest.newBuilder(url).POST(HttpRequest.BodyPublishers.ofString(body));
        return client.sendAsync(
                        (headers.length > 0 ? request.headers(headers) : request).build(),
                        HttpResponse.BodyHandlers.ofString())
                .thenApply(response ->
                        response.statusCode() + " " + response.body().strip());
    }

    private String post(String body, String... headers) {
        return postLater("/", body, headers).join();
    }

    @Test
    void singleEventsAndBatchesAreProcessedBeforeTheResponse() {
        listen("", "Tick");

        assertThat(post("{\"n\":1}")).isEqualTo("200 {\"accepted\":1,\"rejected\":0,\"errors\":[]}");
        assertThat(post("[{\"n\":2},{\"n\":3}]", "Content-Type", "application/json"))
                .contains("\"accepted\":2");
        assertThat(post("{\"n\":4}\n{\"n\":5}\n", "Content-Type", "application/x-ndjson"))
                .contains("\"accepted\":2");
        assertThat(post("key,n\na,6\n", "Content-Type", "text/csv")).contains("\"accepted\":1");
        assertThat(network.column("n")).containsExactly(1L, 2L, 3L, 4L, 5L, 6L);
    }

    @Test
    void requestsThatWaitTogetherEachGetTheirOwnAnswer() {
        listen("", "Tick");
        network.application.suspend();
        List<CompletableFuture<String>> answers = Stream.of("1", "\"x\"", "3", "4", "\"y\"", "6")
                .map(n -> postLater("/", "{\"n\":" + n + "}"))
                .toList();
        network.application.resume();

        assertThat(answers)
                .map(answer -> answer.join().substring(0, 3))
                .containsExactly("200", "400", "200", "200", "400", "200");
        assertThat(network.column("n")).containsExactlyInAnyOrder(1L, 3L, 4L, 6L);
    }

    @Test
    void howOneSenderWritesNumbersDoesNotDecideForTheNext() {
        listen("", "Tick");

        post("{\"n\":\"2,0\"}");
        post("{\"n\":\"1,000\"}");

        assertThat(network.column("n")).containsExactly(2L, 1_000L);
    }

    @Test
    void whatIsAssumedOfATableIsInTheAnswer() {
        listen("", "Tick");

        assertThat(post("Today\nkey,n\na,6\n"))
                .contains("\"accepted\":1", "\"notes\":[\"body:2: this is taken as the header");
    }

    @Test
    void badEventsAreNamedAndBecomeDeadLetters() {
        listen("", "Tick, DeadLetter");

        assertThat(post("[{\"n\":\"x\"},{\"n\":2}]"))
                .isEqualTo(
                        "200 {\"accepted\":1,\"rejected\":1,\"errors\":[\"body:1: key 'n': 'x' is not a number.\"]}");
        assertThat(post("[{\"n\"")).startsWith("400 ").contains("cut short");
        assertThat(network.kept)
                .hasToString("[DeadLetter{text={\"n\":\"x\"}}, Tick{key=null, n=2}, DeadLetter{text=[{\"n\"}]");
    }

    @Test
    void thePathPicksAmongSeveralTypes() {
        listen("", "Tick, Halt");

        assertThat(postLater("/events/Halt", "{\"key\":\"a\"}").join()).startsWith("200");
        assertThat(post("{\"key\":\"a\"}")).startsWith("404").contains("[Tick, Halt]");
        assertThat(network.kept).hasToString("[Halt{key=a}]");
    }

    @Test
    void webPagesOtherMethodsAndOversizedBodiesAreRefused() throws IOException {
        listen("", "Tick");

        assertThat(post("{\"n\":1}", "Origin", "https://page.example")).startsWith("403");
        assertThat(statusLine("GET / HTTP/1.1\r\nHost: x\r\n\r\n")).contains("405");
        assertThat(statusLine("POST / HTTP/1.1\r\nHost: x\r\nContent-Length: 16777217\r\n\r\n{"))
                .contains("413");
        assertThat(network.kept).isEmpty();
    }

    @Test
    void pipelinedRequestsAreAnsweredInOrder() throws IOException {
        listen("", "Tick");
        String post = "POST / HTTP/1.1\r\nHost: x\r\nContent-Length: 7\r\n\r\n{\"n\":%s}";
        String last = "GET / HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n";
        try (Socket socket = network.connect()) {
            socket.getOutputStream()
                    .write((post.formatted(1) + post.formatted("x") + post.formatted(3) + last).getBytes(UTF_8));

            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8)
                            .lines()
                            .filter(line -> line.startsWith("HTTP")))
                    .map(line -> line.split(" ")[1])
                    .containsExactly("200", "400", "200", "405");
        }
        assertThat(network.column("n")).containsExactly(1L, 3L);
    }

    private String statusLine(String request) throws IOException {
        try (Socket socket = network.connect()) {
            socket.getOutputStream().write(request.getBytes(UTF_8));
            return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine();
        }
    }

    @Test
    void aSenderThatDiesMidBodySendsNothingAndMayTryAgain() throws IOException {
        listen("", "Tick");
        try (Socket socket = network.connect()) {
            socket.getOutputStream()
                    .write("POST / HTTP/1.1\r\nHost: x\r\nContent-Length: 16\r\n\r\n{\"n\":1}\n".getBytes(UTF_8));
            socket.shutdownOutput();
            socket.getInputStream().readAllBytes();
        }

        post("{\"n\":1}\n{\"n\":2}\n");

        assertThat(network.column("n")).containsExactly(1L, 2L);
    }

    @Test
    void httpsAndCredentials() throws Exception {
        Certificates certificates = new Certificates(folder);
        network.variables.put("TOKEN", "open-sesame");
        listen(", authorization = \"Bearer ${TOKEN}\", " + certificates.keySettings(), "Tick");
        client.shutdownNow();
        client = HttpClient.newBuilder().sslContext(certificates.context(false)).build();

        assertThat(network.node("feed").detail()).contains("https://");
        for (int i = 0; i < 20; i++) {
            assertThat(post("{\"n\":1}".repeat(1000))).startsWith("401");
        }
        assertThat(post("{\"n\":2}", "Authorization", "Bearer guess")).startsWith("401");
        assertThat(post("{\"n\":3}", "Authorization", "Bearer open-sesame")).startsWith("200");
        assertThat(network.column("n")).containsExactly(3L);
    }

    @Test
    void eachCallerGetsTheAnswerToItsOwnRequest() {
        answerLogins("90 sec");

        CompletableFuture<String> ann = postLater("/", "{\"user\":\"ann\"}");
        Await.equal(() -> network.node("feed").out(), 1L);
        assertThat(ann).isNotDone();

        assertThat(post("{\"user\":\"end\"}")).startsWith("200 {\"request\":").endsWith("\"next\":\"bye\"}");
        assertThat(ann.join()).endsWith("\"next\":\"end\"}");
        assertThat(post("")).startsWith("400");
    }

    @Test
    void aCallerThatNoRuleAnswersGetsATimeOut() {
        answerLogins("50 ms");

        assertThat(post("{\"user\":\"ann\"}")).isEqualTo("504 {\"error\":\"No rule answered within 50 ms.\"}");
        assertThat(List.of(postLater("/", "{\"user\":\"bob\"}"), postLater("/", "{\"user\":\"cy\"}")))
                .map(CompletableFuture::join)
                .anyMatch(response -> response.startsWith("504"));
    }

    @Test
    void settingsThatCannotWorkFailTheDeployment() {
        assertThatThrownBy(() -> listen(", url = \"http://127.0.0.1:1\"", "Tick"))
                .hasMessageContaining("either");
        assertThatThrownBy(() -> listen(", requestId = \"key\"", "Tick")).hasMessageContaining("wire the answers");
        assertThatThrownBy(() -> listen(", keyStore = \"missing.p12\"", "Tick")).hasMessageContaining("not a file");
    }
}
