package dev.weir.ui.server.connection;

import dev.weir.client.Subscription;
import dev.weir.ui.editor.Background;
import dev.weir.ui.editor.UiThread;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Holds at most one subscription to a server, and opens and closes it in the background. UI thread only.
 *
 * @param <K> says what is followed
 */
public final class Feed<K> {
    private final Executor background;
    private final Consumer<String> onState;
    private @Nullable K key;
    private CompletableFuture<Subscription> current = new CompletableFuture<>();

    /** The consumer gets the empty text once events flow, and otherwise the reason why they do not. */
    public Feed(String name, Consumer<String> onState) {
        this.background = task -> Background.run(name, monitor -> task.run());
        this.onState = onState;
    }

    /** Does nothing if this key is being followed already. After a subscription has ended, opens it anew. */
    public void follow(K wanted, Supplier<Subscription> subscribe) {
        if (wanted.equals(key)) {
            return;
        }
        stop();
        key = wanted;
        CompletableFuture<Subscription> opening = CompletableFuture.supplyAsync(subscribe, background);
        current = opening;
        opening.thenCompose(subscription -> {
                    whileCurrent(opening, () -> onState.accept(""));
                    return subscription.ended();
                })
                .whenComplete((ended, failure) -> whileCurrent(opening, () -> {
                    key = null;
                    onState.accept(reasonFor(failure));
                }));
    }

    public void stop() {
        key = null;
        current.thenAcceptAsync(Subscription::close, background);
        current = new CompletableFuture<>();
    }

    private void whileCurrent(CompletableFuture<Subscription> subscription, Runnable task) {
        UiThread.later(() -> {
            if (current == subscription) {
                task.run();
            }
        });
    }

    private static String reasonFor(@Nullable Throwable failure) {
        if (failure == null) {
            return "The server has ended the stream.";
        }
        return String.valueOf(
                Objects.requireNonNullElse(failure.getCause(), failure).getMessage());
    }
}
