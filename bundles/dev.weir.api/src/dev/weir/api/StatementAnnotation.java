package dev.weir.api;

import java.io.Serializable;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * An annotation on a statement, such as {@code @Tag(name='team', value='fraud')}.
 *
 * @param values strings, numbers, booleans, annotations and lists of them; a lone argument is under {@code value}
 */
public record StatementAnnotation(String name, Map<String, Object> values) implements Serializable {
    public StatementAnnotation {
        values = Collections.unmodifiableMap(new LinkedHashMap<>(values));
    }
}
