package dev.weir.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.contentOf;
import static org.assertj.core.api.InstanceOfAssertFactories.type;

import dev.weir.Await;
import dev.weir.client.LocalServer;
import dev.weir.client.ServerException;
import dev.weir.client.WeirClient;
import dev.weir.network.TestNetwork;
import dev.weir.project.Project;
import dev.weir.project.ProjectBundle;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class TrustTest extends ServerTestBase {
    private static final String LIST = "GET /api/v1/applications";

    private static void assertRefused(ThrowingCallable request, int status, String message) {
        assertThatThrownBy(request)
                .hasMessageContaining(message)
                .asInstanceOf(type(ServerException.class))
                .returns(status, ServerException::status);
    }

    @Test
    void onlyTheHealthCheckAnswersWithoutTheRightToken() throws IOException {
        assertThat(http(LIST, asAdmin())).startsWith("HTTP/1.1 200").endsWith("[]\n");
        assertThat(http(LIST)).startsWith("HTTP/1.1 401").contains("WWW-Authenticate: Bearer");
        assertThat(http(LIST, asAdmin() + "0")).startsWith("HTTP/1.1 401");
        assertThat(http(LIST, "Authorization: Bearer ")).startsWith("HTTP/1.1 401");
        assertThat(http("GET /metrics")).startsWith("HTTP/1.1 401");
        assertThat(http("GET /nothing")).startsWith("HTTP/1.1 401");
        assertThat(http("GET /health")).startsWith("HTTP/1.1 200").contains("{\"status\":\"up\"}");
    }

    @Test
    void aForeignHostOrOriginIsRefusedEvenWithTheToken() throws IOException {
        assertThat(http(LIST, asAdmin(), "Host: weir.example")).startsWith("HTTP/1.1 403");
        assertThat(http(LIST, asAdmin(), "Host: localhost.weir.example")).startsWith("HTTP/1.1 403");
        assertThat(http(LIST, asAdmin(), "Origin: http://weir.example")).startsWith("HTTP/1.1 403");
        assertThat(http(LIST, asAdmin(), "Origin: null")).startsWith("HTTP/1.1 403");
        assertThat(http(LIST, asAdmin(), "Origin: " + server.url())).startsWith("HTTP/1.1 200");
    }

    @Test
    void theReadOnlyTokenLooksButDoesNotTouchAndTheAuditLogSaysWhoDidWhat() throws IOException {
        deployRules("totals", TOTALS);
        send("totals", 1);
        WeirClient reader = WeirClient.connect(server.url(), token("read-token"));
        assertRefused(() -> reader.undeploy("totals"), 403, "The read-only token cannot change anything.");
        assertRefused(() -> reader.query("totals", "delete from Seen"), 403, "The read-only token can only select.");
        assertThat(reader.query("totals", "select n from Seen")).containsExactly(Map.of("n", 1));

        List<String> audit = Files.readAllLines(home.resolve("audit.log"));
        assertThat(audit.getFirst())
                .contains("\"token\":\"token\"", "\"user\":\"" + System.getProperty("user.name"))
                .contains("PUT /api/v1/applications/totals", "\"status\":200", "\"version\":1");
        assertThat(audit.get(2)).contains("\"token\":\"read-token\"", "DELETE", "\"status\":403");
        assertThat(audit.toString()).doesNotContain(token("token"), token("read-token"));
    }

    @Test
    void tokensAreTheOwnersAloneOrTheServerDoesNotStart() throws IOException {
        for (String file : List.of("token", "read-token")) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(home.resolve(file))))
                    .isEqualTo("rw-------");
        }
        server.close();
        Files.setPosixFilePermissions(home.resolve("token"), PosixFilePermissions.fromString("rw-r--r--"));
        assertThatThrownBy(this::startServer).hasMessageContainingAll("Others can read", "chmod 600");
    }

    @Test
    void anOversizedUploadIsRefusedBeforeItIsRead() throws IOException {
        try (Socket socket = open("PUT /api/v1/applications/big", asAdmin(), "Content-Length: " + (129 << 20))) {
            assertThat(new String(socket.getInputStream().readNBytes(12), UTF_8))
                    .isEqualTo("HTTP/1.1 413");
        }
    }

    @Test
    void aCorruptUploadOrAnEntryThatLeavesItsFolderChangesNothing() throws Exception {
        deployRules("totals", TOTALS);
        byte[] good = ProjectBundle.pack(Project.at(folder.resolve("totals")));
        ByteArrayOutputStream escaping = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(escaping)) {
            zip.putNextEntry(new ZipEntry("../../../escaped.txt"));
        }
        assertRefused(() -> client.deploy("totals", Arrays.copyOf(good, good.length / 2), false), 400, "damaged");
        assertRefused(() -> client.deploy("totals", new byte[0], false), 400, "damaged");
        assertRefused(() -> client.deploy("totals", escaping.toByteArray(), false), 400, "would leave its folder");
        assertRefused(() -> client.deploy(".hidden", good, false), 400, "Rename the project.");

        assertThat(home.resolve("escaped.txt")).doesNotExist();
        assertThat(client.versions("totals")).hasSize(1);
        assertThat(answerTo("totals", 3)).containsEntry("total", 3);
    }

    @Test
    void rulesAndQueriesCannotCallRuntime() throws IOException {
        String call = "java.lang.Runtime.getRuntime().availableProcessors()";
        assertThatThrownBy(() -> deployRules("bad", TestNetwork.SCHEMA + "select " + call + " from Tick;"))
                .asInstanceOf(type(ServerException.class))
                .extracting(refused -> refused.problems().getFirst().toString())
                .asString()
                .startsWith("rules.epl:2:")
                .contains("Runtime");
        assertThat(client.applications()).isEmpty();
        deployRules("totals", TOTALS);
        assertRefused(() -> client.query("totals", "select " + call + " from Seen"), 422, "The query has an error.");
    }

    @Test
    void aSecondServerOnTheHomeOrThePortIsRefusedAndTheFirstRunsOn() {
        assertThatThrownBy(() -> WeirServer.start(options())).hasMessageStartingWith("Another server is running in");
        int port = server.url().getPort();
        assertThatThrownBy(
                        () -> WeirServer.start(new ServerOptions(folder.resolve("other"), port, null, Map.of(), false)))
                .hasMessageStartingWith("Cannot listen on 127.0.0.1:" + port);
        assertThatThrownBy(() -> new LocalServer(home).start(List.of()))
                .hasMessageContainingAll("The server did not start.", "Another server is running in");
        assertThat(new LocalServer(home).find().orElseThrow().applications()).isEmpty();
    }

    @Test
    void aSecondServerWaitsForOneThatIsStopping() throws IOException {
        var successor = new LocalServer(home);
        Path output = Files.writeString(home.resolve("server.out"), "");
        Files.delete(home.resolve("server.json")); // As the first step of stopping does.

        var started = CompletableFuture.supplyAsync(() -> successor.start(List.of()));
        try {
            Await.until(() -> started.isDone() || contentOf(output.toFile()).contains("Waiting for another server"));
            server.close();

            assertThat(started.join().applications()).isEmpty();
        } finally {
            successor.stop();
        }
    }

    @Test
    void theClientSendsNoTokenInTheClearToAnotherMachine() {
        assertThatThrownBy(() -> WeirClient.connect(URI.create("http://weir.example:9010"), "token"))
                .hasMessageContaining("must begin with https://");
    }

    @Test
    void servesOverTlsWithARealCertificate() throws Exception {
        Path store = folder.resolve("server.p12");
        List<String> keytool = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString(), "-keystore", store.toString()));
        keytool.addAll(
                List.of("-genkeypair -keyalg EC -storepass secret -dname CN=test -ext san=ip:127.0.0.1".split(" ")));
        assertThat(new ProcessBuilder(keytool).start().waitFor()).isZero();
        server.close();
        server = WeirServer.start(options().withTls(new ServerOptions.Tls("127.0.0.1", 0, store, "secret")));

        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(KeyStore.getInstance(store.toFile(), "secret".toCharArray()));
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(null, trust.getTrustManagers(), null);
        try (HttpClient http = HttpClient.newBuilder().sslContext(tls).build()) {
            HttpRequest.Builder request =
                    HttpRequest.newBuilder(server.tlsUrl().orElseThrow().resolve("/api/v1/applications"));
            assertThat(http.send(request.build(), HttpResponse.BodyHandlers.discarding())
                            .statusCode())
                    .isEqualTo(401);
            request.header("Authorization", "Bearer " + token("token"));
            assertThat(http.send(request.build(), HttpResponse.BodyHandlers.ofString())
                            .body())
                    .isEqualTo("[]\n");
        }
    }
}
