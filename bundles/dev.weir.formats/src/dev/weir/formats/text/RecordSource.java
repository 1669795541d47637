package dev.weir.formats.text;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The records of one input, in order. */
public interface RecordSource {
    /** The next record, or null after the last. */
    @Nullable
    RawRecord next() throws IOException;

    /** Whether the source may hold text or records that it has taken from its input but not yet returned. */
    default boolean hasBuffered() {
        return false;
    }

    /** The columns that every record has, if the format says so in a header. */
    default Optional<List<String>> header() {
        return Optional.empty();
    }

    /** What stands between values, if they are bare text. It is a clue to how numbers are written. */
    default Optional<Character> separator() {
        return Optional.empty();
    }
}
