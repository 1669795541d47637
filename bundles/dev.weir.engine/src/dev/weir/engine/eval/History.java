package dev.weir.engine.eval;

import dev.weir.api.Row;
import org.jspecify.annotations.Nullable;

/** The rows around the current one, newest first. A row that it returns may be overwritten by the next call. */
public interface History {
    int size(Row current);

    /** @param index from 0 to below {@link #size} */
    Row fromNewest(Row current, int index);

    /** Where {@code prev} starts counting: at the newest row, except in a batch, where it starts at the current one. */
    default int origin(Row current) {
        return 0;
    }

    default @Nullable Row previous(Row current, int distance) {
        int index = origin(current) + distance;
        return distance >= 0 && index >= 0 && index < size(current) ? fromNewest(current, index) : null;
    }

    default @Nullable Row tail(Row current, int distance) {
        int size = size(current);
        return distance >= 0 && distance < size ? fromNewest(current, size - 1 - distance) : null;
    }
}
