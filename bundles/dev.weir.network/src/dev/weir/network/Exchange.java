package dev.weir.network;

import dev.weir.api.EventType;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** Joins exported channels to their subscribers, whichever is deployed first. Thread-safe. */
public final class Exchange {
    private final Map<List<String>, List<Subscriber>> subscribers = new ConcurrentHashMap<>();

    Receiver publisher(String application, String channel, EventType type) {
        List<Subscriber> listening = subscribersOf(application, channel);
        return (passage, event) -> {
            if (!listening.isEmpty() && !passage.isRemoval()) {
                for (Subscriber subscriber : listening) {
                    subscriber.offer(type.name(), event, passage.startNs());
                }
            }
        };
    }

    /** A live list, to which a subscriber adds itself. */
    List<Subscriber> subscribersOf(String application, String channel) {
        return subscribers.computeIfAbsent(List.of(application, channel), key -> new CopyOnWriteArrayList<>());
    }
}
