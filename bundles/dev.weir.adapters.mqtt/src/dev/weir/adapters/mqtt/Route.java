package dev.weir.adapters.mqtt;

import dev.weir.adapters.support.Intake;
import dev.weir.adapters.support.Messages;
import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.RowWriter;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.formats.ReadOption;
import dev.weir.formats.ReadOptions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A topic of an input, and the type of its events. */
record Route(TopicPattern topic, EventType type, ReadOptions options) {
    static List<Route> all(AdapterContext context) throws IOException {
        List<String> topics = context.settings().list("topic");
        List<EventType> types = Intake.eventTypes(context);
        if (topics.isEmpty() || (types.size() != 1 && types.size() != topics.size())) {
            throw new IOException("after 'emits', name one event type, or one for each topic in the same order.");
        }
        ReadOptions options = ReadOptions.forMessages(context.settings());
        List<Route> routes = new ArrayList<>();
        for (String topic : topics) {
            EventType type = types.get(types.size() == 1 ? 0 : routes.size());
            routes.add(new Route(new TopicPattern(topic, List.of(type)), type, options));
        }
        return routes;
    }

    /** Unless told otherwise, a CSV row holds the properties that the topic does not. */
    Messages decoder(String format, Intake intake) {
        String columns = type.properties().stream()
                .map(Property::name)
                .filter(name -> !topic.names(name))
                .collect(Collectors.joining(","));
        boolean named = options.names(ReadOption.COLUMNS).isPresent();
        return new Messages(type, format, named ? options : options.with(ReadOption.COLUMNS, columns), intake);
    }

    Messages.Envelope envelope(String source, String[] levels) {
        return new Messages.Envelope() {
            @Override
            public String source() {
                return source;
            }

            @Override
            public void complete(RowWriter event) {
                topic.fill(event, levels, options);
            }
        };
    }
}
