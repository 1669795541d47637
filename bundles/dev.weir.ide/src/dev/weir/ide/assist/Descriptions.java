package dev.weir.ide.assist;

import static java.util.stream.Collectors.joining;

import dev.weir.api.EventType;
import dev.weir.api.adapter.SettingDescriptor;
import dev.weir.epl.Spelling;
import dev.weir.epl.Symbol;
import dev.weir.epn.syntax.Quoting;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;

/** How hover and completion word types, settings and methods. */
final class Descriptions {
    private Descriptions() {}

    static String kind(Symbol symbol) {
        return symbol.kind().name().toLowerCase(Locale.ROOT).replace('_', ' ').replace("java", "Java");
    }

    /** A heading, then the type's columns, one to a line. */
    static String columns(String heading, EventType type) {
        return type.size() == 0
                ? heading + "()"
                : type.properties().stream()
                        .map(property -> "    " + property)
                        .collect(joining(",\n", heading + "(\n", "\n)"));
    }

    static String signature(Method method) {
        return Arrays.stream(method.getParameters())
                .map(parameter -> parameter.getType().getSimpleName()
                        + (parameter.isNamePresent() ? " " + parameter.getName() : ""))
                .collect(joining(", ", method.getReturnType().getSimpleName() + " " + method.getName() + "(", ")"));
    }

    /** What values a setting takes, and its default. */
    static String values(SettingDescriptor setting) {
        String values =
                setting.choices().isEmpty() ? setting.type().expectation() : Spelling.list(setting.choices(), "or");
        String fallback = setting.defaultValue();
        return values
                + (setting.required()
                        ? "; required"
                        : fallback == null || fallback.isEmpty() ? "" : "; default " + fallback);
    }

    /** A value to start from, as a network writes it. */
    static String example(SettingDescriptor setting) {
        if (!setting.choices().isEmpty()) {
            return Quoting.value(Objects.requireNonNullElse(
                    setting.defaultValue(), setting.choices().getFirst()));
        }
        String fallback = setting.defaultValue();
        return switch (setting.type()) {
            case TEXT -> Quoting.string(Objects.requireNonNullElse(fallback, ""));
            case LIST -> "[]";
            case BOOLEAN -> Objects.requireNonNullElse(fallback, "true");
            case DURATION -> Objects.requireNonNullElse(fallback, "1 sec");
            case INTEGER, NUMBER -> Objects.requireNonNullElse(fallback, "1");
        };
    }
}
