package dev.weir.api;

import java.io.Serializable;

/** One column of an {@link EventType}. */
public record Property(String name, Type type) implements Serializable {
    @Override
    public String toString() {
        return name + " " + type;
    }
}
