package dev.weir.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** A stream from the server that is being handed to a consumer, on a thread of its own. */
public final class Subscription implements AutoCloseable {
    private final InputStream stream;
    private final CompletableFuture<Void> ended = new CompletableFuture<>();
    private volatile boolean closed;

    private Subscription(InputStream stream) {
        this.stream = stream;
    }

    static Subscription start(InputStream stream, Consumer<String> lines) {
        Subscription subscription = new Subscription(stream);
        Thread.ofPlatform().name("weir-subscription").daemon().start(() -> subscription.read(lines));
        return subscription;
    }

    private void read(Consumer<String> lines) {
        try (BufferedReader reader = new BufferedReader(new InputStreamReader(stream, UTF_8))) {
            for (String line = reader.readLine(); line != null && !closed; line = reader.readLine()) {
                // The server sends empty lines to learn whether anyone still listens.
                if (!line.isEmpty()) {
                    lines.accept(line);
                }
            }
        } catch (IOException e) {
            if (!closed) {
                ended.completeExceptionally(new ServerException("The connection to the server was lost.", e));
            }
        } catch (RuntimeException e) {
            ended.completeExceptionally(e);
        }
        ended.complete(null);
    }

    /** Completes when the stream is closed or the application undeployed; exceptionally if the connection broke. */
    public CompletableFuture<Void> ended() {
        return ended;
    }

    @Override
    public void close() {
        closed = true;
        try {
            stream.close();
        } catch (IOException e) {
            ended.completeExceptionally(e);
        }
    }
}
