package dev.weir.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JavaType;
import dev.weir.api.admin.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;

/** HTTP and JSON: everything about a request that does not depend on which one it is. */
final class Transport {
    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(5);

    /** By scheme, for the whole process: an HTTP client owns threads, and clients of the admin API come and go. */
    private static final Map<String, HttpClient> HTTP = new ConcurrentHashMap<>();

    private final URI url;
    private final String token;

    Transport(URI url, String token) {
        String host = String.valueOf(url.getHost());
        boolean local = host.matches("localhost|127(\\.\\d+){3}|\\[::1]");
        if (!"https".equals(url.getScheme()) && !("http".equals(url.getScheme()) && local)) {
            throw new ServerException(
                    "'" + url + "' must begin with https://, or with http:// for a server on this machine.", null);
        }
        if (!token.strip().matches("[!-~]+")) {
            throw new ServerException("The token is empty or has characters that no token has.", null);
        }
        this.url = url;
        this.token = token.strip();
    }

    private static HttpClient newClient(String scheme) {
        HttpClient.Builder client = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .proxy(HttpClient.Builder.NO_PROXY)
                .connectTimeout(CONNECT_TIMEOUT);
        if (scheme.equals("http")) {
            // Setting up the default context reads every trusted certificate, which would slow each command.
            client.sslContext(new SSLContext(null, null, "none") {}).sslParameters(new SSLParameters());
        }
        return client.build();
    }

    URI url() {
        return url;
    }

    /** Escapes a name for use as one segment of a path, or as the value of a parameter. */
    static String escape(String name) {
        return URLEncoder.encode(name, UTF_8).replace("+", "%20");
    }

    static BodyPublisher json(Object value) {
        return BodyPublishers.ofString(Json.write(value));
    }

    <T> T call(String method, String path, BodyPublisher body, Class<T> answer) {
        return read(open(method, path, body), Json.MAPPER.constructType(answer));
    }

    <T> List<T> list(String path, Class<T> element) {
        JavaType type = Json.MAPPER.getTypeFactory().constructCollectionType(List.class, element);
        return read(open("GET", path, BodyPublishers.noBody()), type);
    }

    <T> Subscription follow(String path, Class<T> element, Consumer<T> consumer) {
        return follow("GET", path, BodyPublishers.noBody(), element, consumer);
    }

    <T> Subscription follow(String method, String path, BodyPublisher body, Class<T> element, Consumer<T> consumer) {
        return Subscription.start(open(method, path, body), line -> {
            try {
                consumer.accept(Json.MAPPER.readValue(line, element));
            } catch (JsonProcessingException e) {
                throw notWeir(e);
            }
        });
    }

    private InputStream open(String method, String path, BodyPublisher body) {
        HttpRequest request = HttpRequest.newBuilder(url.resolve("/api/v1/" + path))
                .header("Authorization", "Bearer " + token)
                .header("Weir-User", escape(System.getProperty("user.name", "")))
                .method(method, body)
                .build();
        try {
            HttpResponse<InputStream> response = HTTP.computeIfAbsent(url.getScheme(), Transport::newClient)
                    .send(request, BodyHandlers.ofInputStream());
            if (response.statusCode() >= 400) {
                Refusal refusal = read(response.body(), Json.MAPPER.constructType(Refusal.class));
                throw new ServerException(response.statusCode(), refusal.message(), refusal.problems());
            }
            return response.body();
        } catch (ConnectException e) {
            throw new ServerException("No server answers at " + url + ". Start one with 'weir server'.", e);
        } catch (IOException e) {
            throw new ServerException("The request to " + url + " failed: " + e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new ServerException("The request was interrupted.", e);
        }
    }

    private <T> T read(InputStream body, JavaType type) {
        try (body) {
            return Json.MAPPER.readValue(body.readAllBytes(), type);
        } catch (IOException e) {
            throw notWeir(e);
        }
    }

    private ServerException notWeir(IOException cause) {
        return new ServerException("The answer from " + url + " is cut short, or not that of a Weir server.", cause);
    }
}
