package dev.weir.engine.runtime;

import dev.weir.api.Property;
import dev.weir.engine.filter.Matches;
import dev.weir.engine.rows.BaseRow;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Hands an event to the statements on its own type, and a view of it to those on each supertype, all in one step. */
final class Inheritance {
    private record Update(EventStream stream, EventStream.Interceptor interceptor) {}

    private Inheritance() {}

    static void process(EventStream stream, BaseRow arrived, Matches matches) {
        BaseRow event = updated(stream, arrived);
        if (event != null) {
            matches.deliver(event, collect(stream, event, matches));
        }
    }

    /** Tests the filters on the event's type and on its supertypes, and returns its view for each of those by name. */
    static Map<String, BaseRow> collect(EventStream stream, BaseRow event, Matches matches) {
        stream.index().collect(event, matches);
        if (stream.supertypes().isEmpty()) {
            return Map.of();
        }
        Map<String, BaseRow> views = new HashMap<>();
        for (EventStream supertype : stream.supertypes()) {
            BaseRow view = supertype.rows().from(event);
            views.put(view.type().name(), view);
            supertype.index().collect(view, matches);
        }
        return views;
    }

    /** After the {@code update istream} statements on its type and its supertypes; null if one drops it. */
    private static @Nullable BaseRow updated(EventStream stream, BaseRow arrived) {
        BaseRow event = arrived;
        for (Update update : updatesOf(stream)) {
            BaseRow before =
                    update.stream() == stream ? event : update.stream().rows().from(event);
            BaseRow after = update.interceptor().intercept(before);
            if (after == null) {
                return null;
            }
            if (after != before) {
                event = event.copy();
                event.setSource(null);
                for (Property property : after.type().properties()) {
                    event.set(event.type().column(property.name()), after.get(property.name()));
                }
            }
        }
        return event;
    }

    private static List<Update> updatesOf(EventStream stream) {
        List<Update> updates = new ArrayList<>(0);
        Consumer<EventStream> add =
                each -> each.interceptors().forEach(interceptor -> updates.add(new Update(each, interceptor)));
        add.accept(stream);
        stream.supertypes().forEach(add);
        updates.sort(Comparator.comparing(Update::interceptor, EventStream.ORDER));
        return updates;
    }
}
