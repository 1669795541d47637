package dev.weir.adapters.live;

import dev.weir.api.Row;
import java.io.IOException;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Keeps one subscriber up to date, on its own thread. It remembers what the subscriber has, and sends the difference to
 * that. So updates can be left out, and a subscriber that has fallen far behind is served like a new one.
 */
final class Feed {
    private static final Duration HEARTBEAT = Duration.ofSeconds(2);

    /** A protocol's way to say things. Each call may block until the subscriber reads. */
    interface Wire {
        void record(Row record) throws IOException;

        void change(Change change) throws IOException;

        /** @param key holds only the key */
        void remove(Change key) throws IOException;

        /** The snapshot is complete. */
        void synced() throws IOException;

        void heartbeat() throws IOException;

        void flush() throws IOException;
    }

    private final Records.Subscription subscription;
    private final Wire wire;
    private final Change change;
    private final Map<Object, Row> known = new HashMap<>();

    Feed(Records.Subscription subscription, Layout layout, Wire wire) {
        this.subscription = subscription;
        this.wire = wire;
        this.change = new Change(layout);
    }

    /** Returns when the publisher stops. */
    void run() throws IOException {
        try (subscription) {
            boolean first = true;
            for (Records.News news = subscription.take(HEARTBEAT); news != null; news = subscription.take(HEARTBEAT)) {
                for (Update update : select(news)) {
                    send(update);
                }
                if (first) {
                    wire.synced();
                } else if (news.updates().isEmpty()) {
                    wire.heartbeat();
                }
                wire.flush();
                first = false;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private Collection<Update> select(Records.News news) {
        if (subscription.wantsEvery()) {
            return news.updates();
        }
        Map<Object, Update> latest = new LinkedHashMap<>();
        if (news.whole()) {
            known.keySet().forEach(key -> latest.put(key, new Update(key, null)));
        }
        news.updates().forEach(update -> latest.put(update.key(), update));
        return latest.values();
    }

    private void send(Update update) throws IOException {
        Row after = update.record();
        Row before = after == null ? known.remove(update.key()) : known.put(update.key(), after);
        if (after == null) {
            if (before != null) {
                wire.remove(change.between(before, before));
            }
        } else if (before == null) {
            wire.record(after);
        } else if (!change.between(before, after).isEmpty() || subscription.wantsEvery()) {
            wire.change(change);
        }
    }
}
