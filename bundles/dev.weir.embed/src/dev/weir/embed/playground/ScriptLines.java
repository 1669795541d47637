package dev.weir.embed.playground;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Scalar;
import dev.weir.embed.scenario.FlowText;
import java.io.File;
import java.nio.file.Path;
import java.util.stream.Collectors;

/** Lines for a script, for the user to start from. */
public final class ScriptLines {
    private ScriptLines() {}

    /** An event with a value for each property. */
    public static String event(EventType type) {
        return type.properties().stream()
                .map(property -> FlowText.of(property.name()) + ": " + example(property))
                .collect(Collectors.joining(", ", type.name() + " {", "}"));
    }

    /** A file's events, with the clock driven by a property that looks like a time, if there is one. */
    public static String file(EventType type, Path file, Path folder) {
        Path shown = file.startsWith(folder) ? folder.relativize(file) : file;
        String clock = type.properties().stream()
                .filter(property ->
                        property.type() == Scalar.LONG && property.name().matches("(?i)ts|time|timestamp"))
                .findFirst()
                .map(property -> " by " + property.name())
                .orElse("");
        return type.name() + " from \"" + shown.toString().replace(File.separatorChar, '/') + "\"" + clock;
    }

    private static String example(Property property) {
        if (!(property.type() instanceof Scalar scalar)) {
            return "null";
        }
        if (Number.class.isAssignableFrom(scalar.boxedClass())) {
            return "1";
        }
        return scalar == Scalar.STRING ? "A" : scalar == Scalar.BOOLEAN ? "true" : "null";
    }
}
