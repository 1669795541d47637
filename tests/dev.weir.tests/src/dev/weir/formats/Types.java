package dev.weir.formats;

import dev.weir.api.ArrayType;
import dev.weir.api.EventType;
import dev.weir.api.JavaType;
import dev.weir.api.Property;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import java.util.Arrays;

/** Event types for tests that compile no rules. */
public final class Types {
    private Types() {}

    /** A type from properties as a schema lists them, such as "symbol string, price double". */
    public static EventType type(String name, String properties) {
        return new EventType(
                name,
                Arrays.stream(properties.split(", "))
                        .map(property -> property.split(" "))
                        .map(parts -> new Property(parts[0], named(parts[1])))
                        .toList());
    }

    private static Type named(String name) {
        if (name.endsWith("[]")) {
            return new ArrayType(named(name.substring(0, name.length() - 2)));
        }
        return Arrays.stream(Scalar.values())
                .filter(scalar -> scalar.toString().equals(name))
                .<Type>map(scalar -> scalar)
                .findFirst()
                .orElse(new JavaType(name));
    }
}
