package dev.weir.formats.json;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The values of a JSON input that may be records: those at its top, or the items of a list there. */
interface JsonValues {
    /** @param text its line, if it has one to itself */
    record Value(long line, @Nullable Object tree, String text) {}

    /** The next value, or null after the last. */
    @Nullable
    Value next() throws IOException;

    boolean hasBuffered();
}
