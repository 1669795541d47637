package dev.weir.cli.files;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.cli.CommandException;
import dev.weir.embed.RulesBuilder;
import dev.weir.epl.Analysis;
import dev.weir.epl.Spelling;
import dev.weir.epl.syntax.Token;
import dev.weir.epl.syntax.Tokens;
import dev.weir.formats.read.DataFile;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Declares the types of inputs for which the rules have no schema. */
final class InferredTypes {
    private InferredTypes() {}

    /** @param inputs the files of each type */
    static void declare(Map<String, List<DataFile>> inputs, RulesBuilder builder) throws IOException {
        Analysis analysis = builder.analyze();
        List<String> declared =
                analysis.eventTypes().stream().map(EventType::name).toList();
        for (Map.Entry<String, List<DataFile>> input : inputs.entrySet()) {
            String name = input.getKey();
            if (declared.contains(name)) {
                continue;
            }
            if (analysis.errors().isEmpty()) {
                throw CommandException.usage("--input " + name + ": the rules do not use that event type. They have "
                        + (declared.isEmpty() ? "none" : Spelling.list(declared, "and")) + ".");
            }
            SchemaText.withNested(spelledAs(namesIn(builder), infer(name, input.getValue())))
                    .forEach(builder::eventType);
        }
    }

    private static Set<String> namesIn(RulesBuilder builder) {
        return builder.sources().stream()
                .flatMap(source -> Tokens.of(source.text()).stream())
                .filter(token -> token.kind() == Token.Kind.NAME)
                .map(token -> token.text().replace("`", ""))
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private static EventType infer(String name, List<DataFile> files) throws IOException {
        Map<String, Property> properties = new LinkedHashMap<>();
        for (DataFile file : files) {
            Set<String> earlier = Set.copyOf(properties.keySet());
            for (Property property : file.inferType(name).properties()) {
                properties.merge(
                        earlier.stream()
                                .filter(property.name()::equalsIgnoreCase)
                                .findFirst()
                                .orElse(property.name()),
                        property,
                        (first, later) -> new Property(first.name(), wider(first.type(), later.type())));
            }
        }
        return new EventType(name, List.copyOf(properties.values()));
    }

    private static Type wider(Type first, Type later) {
        return first == Scalar.LONG && later == Scalar.DOUBLE ? later : first;
    }

    /** Columns fill properties in any letter case, so a column VALUE takes the spelling of a rule that says value. */
    private static EventType spelledAs(Set<String> words, EventType type) {
        List<Property> properties = type.properties().stream()
                .map(property -> new Property(
                        words.contains(property.name())
                                ? property.name()
                                : words.stream()
                                        .filter(word -> word.equalsIgnoreCase(property.name()))
                                        .filter(word -> !word.equals(type.name()) && type.indexOf(word) < 0)
                                        .findFirst()
                                        .orElse(property.name()),
                        property.type()))
                .toList();
        return new EventType(type.name(), properties);
    }
}
