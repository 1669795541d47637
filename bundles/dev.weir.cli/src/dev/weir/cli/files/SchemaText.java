package dev.weir.cli.files;

import dev.weir.api.ArrayType;
import dev.weir.api.EventType;
import dev.weir.api.Type;
import dev.weir.ide.Language;
import java.util.ArrayList;
import java.util.List;

/** Writes an event type as {@code create schema} statements, those of its nested types first. */
final class SchemaText {
    private static final int MAX_LINE = 100;

    private SchemaText() {}

    static String of(EventType type) {
        return String.join(
                "\n", withNested(type).stream().map(SchemaText::statement).toList());
    }

    /** The type, after every type nested in it. */
    static List<EventType> withNested(EventType type) {
        List<EventType> types = new ArrayList<>();
        type.properties().forEach(property -> {
            Type inner = property.type();
            while (inner instanceof ArrayType array) {
                inner = array.element();
            }
            if (inner instanceof EventType nested) {
                types.addAll(withNested(nested));
            }
        });
        types.add(type);
        return types;
    }

    private static String statement(EventType type) {
        List<String> properties = type.properties().stream()
                .map(property -> Language.EPL.spell(property.name()) + " " + property.type())
                .toList();
        String start = "create schema " + Language.EPL.spell(type.name()) + "(";
        String line = start + String.join(", ", properties) + ");";
        return line.length() <= MAX_LINE ? line : start + "\n    " + String.join(",\n    ", properties) + ");";
    }
}
