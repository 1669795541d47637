package dev.weir.cli.migrate;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Writes a configuration's event types and variant streams as {@code create schema}. */
final class ConfiguredTypes {
    private ConfiguredTypes() {}

    /** Empty for a type that a person must declare. */
    static Optional<String> eventType(XmlElement type, List<Task> tasks) {
        String name = type.required("name");
        String head = "create schema " + EplText.name(name);
        XmlElement form = type.children().isEmpty() ? type : type.children().getFirst();
        if (type.attribute("class").isPresent()) {
            if (!form.children().isEmpty()
                    || !form.attribute("accessor-style").orElse("javabean").equals("javabean")) {
                tasks.add(form.task("Weir reads '" + name + "' by its getters, public fields or record components."
                        + " Add a getter for each property that is mapped to another method or field."));
            }
            return Optional.of(head + " as " + EplText.qualified(type.required("class")) + timestamps(form));
        }
        switch (form.name()) {
            case "java-util-map", "objectarray" -> {
                String parents =
                        form.list("supertype-names").stream().map(EplText::name).collect(joining(", "));
                return Optional.of(head
                        + columns(form.children(), "name", "class")
                        + (parents.isEmpty() ? "" : " inherits " + parents)
                        + timestamps(form));
            }
            case "xml-dom" -> {
                tasks.add(type.task("'" + name + "' is XML, which Weir does not read. Its schema has only the XPath"
                        + " properties. Add any others, and send it as JSON or parse it in an adapter."));
                return Optional.of(
                        head + columns(form.children("xpath-property"), "property-name", "type") + timestamps(form));
            }
            default -> {
                tasks.add(type.task("'" + name + "' is "
                        + (form.name().equals("avro")
                                ? "Avro, which Weir does not read"
                                : "of a kind that Weir does not know")
                        + ". Declare it with 'create schema', and send it as JSON or decode it in an adapter."));
                return Optional.empty();
            }
        }
    }

    static String variant(XmlElement stream) {
        List<XmlElement> members = stream.children("variant-event-type");
        boolean any = members.isEmpty()
                || stream.attribute("type-variance").orElse("").equalsIgnoreCase("any");
        return "create variant schema " + EplText.name(stream.required("name")) + " as "
                + (any
                        ? "*"
                        : members.stream()
                                .map(member -> EplText.name(member.required("name")))
                                .collect(joining(", ")));
    }

    private static String columns(List<XmlElement> properties, String nameKey, String typeKey) {
        List<String> columns = new ArrayList<>();
        for (XmlElement property : properties) {
            String type = property.attribute("cast").orElseGet(() -> property.required(typeKey));
            columns.add(EplText.name(property.required(nameKey)) + " "
                    + EplText.type(type.equalsIgnoreCase("number") ? "double" : type));
        }
        return "(" + String.join(", ", columns) + ")";
    }

    private static String timestamps(XmlElement form) {
        return List.of("start", "end").stream()
                .flatMap(edge -> form.attribute(edge + "-timestamp-property-name").stream()
                        .map(property -> " " + edge + "timestamp " + EplText.name(property)))
                .collect(joining());
    }
}
