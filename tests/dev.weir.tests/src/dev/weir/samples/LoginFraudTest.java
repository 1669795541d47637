package dev.weir.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.Checkout;
import dev.weir.network.TestNetwork;
import dev.weir.server.ServerTestBase;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class LoginFraudTest extends ServerTestBase {
    private static final Path SAMPLE = Checkout.sample("login-fraud");

    @Test
    void eachAttemptGetsItsVerdictOverHttp() throws Exception {
        environment.put("LOGIN_PORT", "0");
        environment.put("LOGIN_TIMEOUT", "1 min");
        client.deploy(SAMPLE);

        assertThat(ask("SE")).endsWith("\"action\":\"allow\",\"reason\":null}\n");
        assertThat(ask("BR")).endsWith("\"action\":\"challenge\",\"reason\":\"new country\"}\n");

        client.undeploy("login-fraud");
        assertThat(Files.readAllLines(home.resolve("data/login-fraud/suspicious.jsonl")))
                .containsExactly(
                        "{\"user\":\"ann\",\"address\":\"192.0.2.1\",\"country\":\"BR\",\"reason\":\"new country\"}");
    }

    private String ask(String country) throws Exception {
        int port = TestNetwork.portOf(client.status("login-fraud").node("web").orElseThrow());
        String login = "{\"user\": \"ann\", \"address\": \"192.0.2.1\", \"country\": \"%s\", \"passwordOk\": true}";
        try (HttpClient caller = HttpClient.newHttpClient()) {
            HttpRequest request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port))
                    .POST(HttpRequest.BodyPublishers.ofString(login.formatted(country)))
                    .build();
            return caller.send(request, HttpResponse.BodyHandlers.ofString()).body();
        }
    }
}
