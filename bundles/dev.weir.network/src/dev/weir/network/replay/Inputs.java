package dev.weir.network.replay;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.Scalar;
import dev.weir.network.journal.Entry;
import dev.weir.network.journal.EventReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Decodes a record once, and gives each of its events to the deployed rules and then to the new ones. One thread. */
final class Inputs {
    private final OfflineNetwork deployed;
    private final OfflineNetwork proposed;
    private final EventReader reader;

    /** Null if both sides have the same classes. */
    private final @Nullable EventReader proposedReader;

    private final Map<List<Object>, Route> routes = new HashMap<>();
    private final List<Row> forProposed = new ArrayList<>();
    private @Nullable Route latest;
    private int count;

    /** @param isPlain whether no value can be an object of the project's */
    private record Route(EventType type, boolean isPlain, Consumer<Row> deployed, Consumer<Row> proposed) {}

    Inputs(OfflineNetwork deployed, OfflineNetwork proposed) {
        this.deployed = deployed;
        this.proposed = proposed;
        reader = new EventReader(deployed.classes());
        proposedReader = deployed.classes() == proposed.classes() ? null : new EventReader(proposed.classes());
    }

    void send(Entry.Events events, Runnable afterEach) {
        count = 0;
        forProposed.clear();
        latest = null;
        reader.read(events, event -> {
            Route route = routeOf(events, event.type());
            route.deployed().accept(event);
            route.proposed().accept(route.isPlain() && event.source() == null ? event : ownCopy(events, event));
            count++;
            afterEach.run();
        });
    }

    private Route routeOf(Entry.Events events, EventType type) {
        Route route = latest;
        if (route == null || route.type() != type && !route.type().equals(type)) {
            String node = events.node();
            boolean isAnswer = events.causedBy() > 0;
            route = routes.computeIfAbsent(
                    List.of(node, type, isAnswer),
                    key -> new Route(
                            type,
                            isPlain(type),
                            deployed.entrance(node, type, isAnswer),
                            proposed.entrance(node, type, isAnswer)));
            latest = route;
        }
        return route;
    }

    private static boolean isPlain(EventType type) {
        return type.properties().stream()
                .allMatch(property -> property.type() instanceof Scalar scalar && scalar != Scalar.OBJECT);
    }

    /** The current event, with objects of the new rules' own classes. */
    private Row ownCopy(Entry.Events events, Row event) {
        if (proposedReader == null) {
            return event;
        }
        if (forProposed.isEmpty()) {
            proposedReader.read(events, each -> forProposed.add(each.retain()));
        }
        return forProposed.get(count);
    }
}
