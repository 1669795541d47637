package dev.weir.api;

/** Receives a statement's output, on the thread that caused it. A row is valid only during the call. */
@FunctionalInterface
public interface RowListener {
    void onInsert(Row row);

    /** A row of the remove stream, which only {@code select irstream} and a few other statements have. */
    default void onRemove(Row row) {}
}
