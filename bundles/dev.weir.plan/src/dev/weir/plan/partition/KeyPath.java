package dev.weir.plan.partition;

import dev.weir.plan.Node;
import java.util.List;

/** A property of an event, or of an event nested in it. It goes by name, and so also fits the type's subtypes. */
public record KeyPath(List<String> names) implements Node {
    public KeyPath {
        names = List.copyOf(names);
    }

    @Override
    public String toString() {
        return String.join(".", names);
    }
}
