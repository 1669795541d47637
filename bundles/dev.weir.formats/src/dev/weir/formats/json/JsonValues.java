package dev.weir.formats.json;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The values of a JSON input that may be records: those at its top, or the items of a list there. */
interface JsonValues {
    /** @param listed whether the value was an item of a list, and so is no wrapper */
    record Value(long line, @Nullable Object tree, boolean listed, String text) {
        Value(long line, @Nullable Object tree, boolean listed) {
            this(line, tree, listed, "");
        }
    }

    /** The next value, or null after the last. */
    @Nullable
    Value next() throws IOException;

    boolean hasBuffered();
}
