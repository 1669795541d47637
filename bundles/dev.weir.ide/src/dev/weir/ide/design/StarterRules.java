package dev.weir.ide.design;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Scalar;
import dev.weir.epn.ProjectSources;
import dev.weir.ide.Language;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes a new module: for each type that arrives, a rule that hands every event on, and a schema if it has none. */
final class StarterRules {
    private static final List<Property> FIRST_PROPERTIES =
            List.of(new Property("id", Scalar.LONG), new Property("value", Scalar.DOUBLE));

    private StarterRules() {}

    static String write(List<EventType> arriving, Set<String> undeclared, ProjectSources sources) {
        Map<String, EventType> types = new LinkedHashMap<>();
        arriving.forEach(type -> types.putIfAbsent(type.name(), type));
        undeclared.forEach(name -> types.putIfAbsent(name, new EventType(name, FIRST_PROPERTIES)));
        if (types.isEmpty()) {
            return "// Declare the events that arrive here with create schema, and then select from them.\n";
        }
        Set<String> shared = sources.eventTypes().stream().map(EventType::name).collect(Collectors.toSet());
        var paragraphs = new ArrayList<String>();
        types.values().stream()
                .filter(type -> !shared.contains(type.name()))
                .forEach(type -> paragraphs.add(schema(type)));
        for (String name : types.keySet()) {
            paragraphs.add(
                    "@Name('every%s')\nselect * from %s;".formatted(JavaNames.type(name), Language.EPL.spell(name)));
        }
        return String.join("\n\n", paragraphs) + "\n";
    }

    private static String schema(EventType type) {
        String head = "create schema " + Language.EPL.spell(type.name());
        if (type.javaClass() != null) {
            return head + " as " + type.javaClass() + ";";
        }
        return type.properties().stream()
                .map(property -> Language.EPL.spell(property.name()) + " "
                        + (property.type() instanceof EventType ? Scalar.OBJECT : property.type()))
                .collect(Collectors.joining(", ", head + "(", ");"));
    }
}
