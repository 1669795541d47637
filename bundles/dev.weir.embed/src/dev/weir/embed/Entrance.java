package dev.weir.embed;

import dev.weir.api.EventType;
import dev.weir.api.Input;
import dev.weir.api.Row;
import dev.weir.api.RowWriter;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An engine's input for one type. Where the type is a record or bean and an event comes as a map or a row, as it does
 * from a file or a scenario, this builds the object, so that rules can call its methods and hand it on.
 */
final class Entrance {
    private final Input input;
    private final @Nullable RowMapper<?> builder;

    Entrance(Input input, ClassLoader classes) {
        this.input = input;
        this.builder = builder(input, classes);
    }

    private static @Nullable RowMapper<?> builder(Input input, ClassLoader classes) {
        String className = input.type().javaClass();
        try {
            Class<?> eventClass = className == null ? null : Class.forName(className, false, classes);
            return eventClass != null && ObjectBuilder.canBuild(eventClass, input.type())
                    ? new RowMapper<>(input.type(), eventClass)
                    : null;
        } catch (ClassNotFoundException e) {
            throw new IllegalArgumentException("The class of " + input.type() + " is missing: " + className, e);
        }
    }

    void send(Object event) {
        if (builder != null && (event instanceof Map || event instanceof Row)) {
            RowWriter row = input.row();
            row.fill(event);
            input.send(builder.map(row));
        } else {
            input.send(event);
        }
    }

    EventType type() {
        return input.type();
    }
}
