package dev.weir.api;

import java.util.List;

/** A sequence. Its value is a Java array or a {@link List}; events in it are {@link Row}s. */
public record ArrayType(Type element) implements Type {
    @Override
    public String toString() {
        return element + "[]";
    }
}
