package dev.weir.ide.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.weir.Jvm;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** A real {@code weir lsp} process, spoken to in raw JSON so that the test shares no protocol code with the server. */
final class LspClient implements AutoCloseable {
    private static final int PATIENCE_S = 120;

    private final Process process;
    private final BlockingQueue<JsonObject> responses = new LinkedBlockingQueue<>();
    private final BlockingQueue<JsonObject> reports = new LinkedBlockingQueue<>();
    private int nextId;

    LspClient() throws IOException {
        process = Jvm.with("-cp", System.getProperty("java.class.path"), "dev.weir.cli.Main", "lsp")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        Thread.ofPlatform().daemon().start(this::listen);
    }

    /** The whole response, with its {@code result} or {@code error}. */
    JsonObject call(String method, Object params) {
        send(Map.of("jsonrpc", "2.0", "id", ++nextId, "method", method, "params", params));
        return take(responses, "an answer to " + method);
    }

    JsonElement result(String method, Object params) {
        JsonObject response = call(method, params);
        assertThat(response.has("error")).as(response.toString()).isFalse();
        return response.get("result");
    }

    void tell(String method, Object params) {
        send(Map.of("jsonrpc", "2.0", "method", method, "params", params));
    }

    /** Waits for the next diagnostics that are published for a file. */
    JsonElement diagnostics(Path file) {
        while (true) {
            JsonObject report = take(reports, "diagnostics for " + file);
            if (report.get("uri").getAsString().equals(file.toUri().toString())) {
                return report.get("diagnostics");
            }
        }
    }

    int exitStatus() throws InterruptedException {
        assertThat(process.waitFor(PATIENCE_S, TimeUnit.SECONDS)).isTrue();
        return process.exitValue();
    }

    @Override
    public void close() {
        process.destroyForcibly();
    }

    private void send(Map<String, Object> message) {
        byte[] body = new Gson().toJson(message).getBytes(UTF_8);
        try {
            process.getOutputStream().write(("Content-Length: " + body.length + "\r\n\r\n").getBytes(UTF_8));
            process.getOutputStream().write(body);
            process.getOutputStream().flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static JsonObject take(BlockingQueue<JsonObject> queue, String what) {
        try {
            return requireNonNull(queue.poll(PATIENCE_S, TimeUnit.SECONDS), "Gave up waiting for " + what);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private void listen() {
        try (InputStream in = new BufferedInputStream(process.getInputStream())) {
            for (int length = bodyLength(in); length >= 0; length = bodyLength(in)) {
                JsonObject message = JsonParser.parseString(new String(in.readNBytes(length), UTF_8))
                        .getAsJsonObject();
                if (!message.has("method")) {
                    responses.add(message);
                } else if (message.get("method").getAsString().equals("textDocument/publishDiagnostics")) {
                    reports.add(message.getAsJsonObject("params"));
                }
            }
        } catch (IOException e) {
            if (process.isAlive()) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** Reads a header, which must be all that precedes a body; -1 at the end of the stream. */
    private static int bodyLength(InputStream in) throws IOException {
        StringBuilder header = new StringBuilder();
        while (header.indexOf("\r\n\r\n") < 0) {
            int next = in.read();
            if (next < 0) {
                return -1;
            }
            header.append((char) next);
        }
        return Integer.parseInt(
                header.toString().replaceFirst("^Content-Length: ", "").strip());
    }
}
