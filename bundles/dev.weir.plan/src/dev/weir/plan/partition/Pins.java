package dev.weir.plan.partition;

import dev.weir.plan.Expr;
import dev.weir.plan.Nodes;
import dev.weir.plan.Source;
import dev.weir.plan.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Filters on one value. A statement whose every source has one, as in {@code Tick(symbol = 'IBM')}, sees a single key.
 * It may then do anything, since it needs to run only in the engine which has that key.
 */
final class Pins {
    private final List<Source.Events> sources;

    Pins(Statement statement) {
        sources = Nodes.find(statement, Source.Events.class);
    }

    /** The keys of which the statement sees one value. */
    List<Map<String, KeyPath>> keys() {
        List<Map<String, KeyPath>> keys = new ArrayList<>();
        if (!sources.isEmpty()) {
            valuesOf(sources.getFirst())
                    .forEach((path, value) -> key(path, value).ifPresent(keys::add));
        }
        return keys;
    }

    private Optional<Map<String, KeyPath>> key(KeyPath first, Object value) {
        Map<String, KeyPath> key = new HashMap<>();
        for (Source.Events events : sources) {
            Map<KeyPath, Object> values = valuesOf(events);
            KeyPath path = values.containsKey(first)
                    ? first
                    : values.keySet().stream().findFirst().orElse(first);
            key.putIfAbsent(events.type().name(), path);
        }
        return value.equals(valueOf(key::get)) ? Optional.of(key) : Optional.empty();
    }

    /** The one value that the statement sees of a key; null if it may see several. */
    @Nullable
    Object valueOf(Function<String, @Nullable KeyPath> key) {
        List<@Nullable Object> values = new ArrayList<>();
        sources.forEach(events ->
                values.add(valuesOf(events).get(key.apply(events.type().name()))));
        return values.stream().distinct().count() == 1 ? values.getFirst() : null;
    }

    private static Map<KeyPath, Object> valuesOf(Source.Events events) {
        Map<KeyPath, Object> values = new LinkedHashMap<>();
        for (Term.Equality equality : Term.equalities(events.filter())) {
            if (Term.of(equality.left()) instanceof Term term
                    && term.slot() == events.slot()
                    && Term.unwidened(equality.right()) instanceof Expr.Constant constant
                    && constant.value() != null) {
                values.put(term.path(), constant.value());
            }
        }
        return values;
    }
}
