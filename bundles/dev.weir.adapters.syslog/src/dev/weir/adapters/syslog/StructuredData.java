package dev.weir.adapters.syslog;

import dev.weir.formats.FormatException;
import java.util.LinkedHashMap;
import java.util.Map;

/** Reads RFC 5424's {@code [id name="value" ...]} elements. The values of a repeated name are joined by commas. */
final class StructuredData {
    private final String text;
    private int position;

    StructuredData(String text, int start) {
        this.text = text;
        this.position = start;
    }

    /** The parameters of each element, by its id. */
    Map<String, Map<String, String>> read() {
        Map<String, Map<String, StringBuilder>> elements = new LinkedHashMap<>();
        boolean none = skip('-');
        while (!none && skip('[')) {
            Map<String, StringBuilder> parameters = elements.computeIfAbsent(name(), id -> new LinkedHashMap<>());
            while (skip(' ')) {
                readValue(
                        parameters.compute(name(), (key, old) -> old == null ? new StringBuilder() : old.append(',')));
            }
            expect(']');
        }
        if (position < text.length()) {
            expect(' ');
        }
        Map<String, Map<String, String>> result = new LinkedHashMap<>();
        elements.forEach((id, parameters) -> {
            Map<String, String> values = new LinkedHashMap<>();
            parameters.forEach((name, value) -> values.put(name, value.toString()));
            result.put(id, values);
        });
        return result;
    }

    /** Where the free text starts. */
    int end() {
        return position;
    }

    private String name() {
        int start = position;
        while (position < text.length() && "= ]\"".indexOf(text.charAt(position)) < 0) {
            position++;
        }
        return text.substring(start, position);
    }

    /** A backslash escapes only a quote, a bracket or itself. Before anything else it stands for itself. */
    private void readValue(StringBuilder value) {
        expect('=');
        expect('"');
        while (position < text.length() && text.charAt(position) != '"') {
            boolean escape = text.charAt(position) == '\\'
                    && position + 1 < text.length()
                    && "\"]\\".indexOf(text.charAt(position + 1)) >= 0;
            position += escape ? 1 : 0;
            value.append(text.charAt(position++));
        }
        expect('"');
    }

    private boolean skip(char wanted) {
        boolean found = position < text.length() && text.charAt(position) == wanted;
        position += found ? 1 : 0;
        return found;
    }

    private void expect(char wanted) {
        if (!skip(wanted)) {
            throw FormatException.badRecord(
                    "the structured data is damaged: expected '" + wanted + "' at character " + (position + 1) + ".");
        }
    }
}
