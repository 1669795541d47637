package dev.weir.epl.analysis;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.epl.EplCode;
import dev.weir.epl.ast.ContextCondition;
import dev.weir.epl.ast.ContextEvent;
import dev.weir.epl.ast.ContextPattern;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;

/** What {@code context.…} offers at one level, gathered while that level is analyzed. */
final class ContextProperties {
    private final String typeName;
    private final StatementState state;
    private final Map<String, Type> properties = new LinkedHashMap<>();

    ContextProperties(String typeName, StatementState state) {
        this.typeName = typeName;
        this.state = state;
        add("name", Scalar.STRING);
        add("id", Scalar.INT);
    }

    void add(String name, Type type) {
        properties.put(name, type);
    }

    /** The names of the tags so far. */
    List<String> tags() {
        return properties.keySet().stream()
                .filter(name -> !(properties.get(name) instanceof Scalar))
                .toList();
    }

    EventType type() {
        return new EventType(
                typeName,
                properties.entrySet().stream()
                        .map(entry -> new Property(entry.getKey(), entry.getValue()))
                        .toList());
    }

    void addTags(@Nullable ContextCondition node) {
        if (node instanceof ContextEvent event && event.getName() != null) {
            addTag(
                    event,
                    new Property(
                            event.getName(),
                            Sources.rows(event.getFilter(), state).type()));
        } else if (node instanceof ContextPattern pattern) {
            List<Property> tags = PatternTags.propertiesOf(pattern.getPattern().getPattern(), state);
            (pattern.getName() == null
                            ? tags
                            : List.of(new Property(pattern.getName(), new EventType(Terms.ANONYMOUS, tags))))
                    .forEach(tag -> addTag(pattern, tag));
        }
    }

    private void addTag(EObject node, Property tag) {
        Type earlier = properties.put(tag.name(), tag.type());
        if (earlier != null && !earlier.equals(tag.type())) {
            throw Rejection.ofName(
                    node,
                    EplCode.DUPLICATE_NAME,
                    "The context already has a property '" + tag.name() + "'. Choose another name.");
        }
    }
}
