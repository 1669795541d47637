package dev.weir.engine.select;

import java.util.List;

/** What entered and left a {@code from} clause in one step: rows, or for a join, tuples. */
public record Delta(List<?> inserted, List<?> removed) {
    public static Delta of(List<?> inserted) {
        return new Delta(inserted, List.of());
    }
}
