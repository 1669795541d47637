package dev.weir.ide;

import dev.weir.epl.Range;
import java.util.List;

/**
 * A statement, a node or a connection, or a part of one.
 *
 * @param range all of it
 * @param nameRange what to select when the item is picked; inside {@code range}
 */
public record OutlineItem(
        String name, String detail, Kind kind, Range range, Range nameRange, List<OutlineItem> children) {
    public enum Kind {
        SCHEMA,
        /** A named window or a table. */
        STORE,
        VARIABLE,
        CONTEXT,
        STATEMENT,
        COLUMN,
        ADAPTER,
        CHANNEL,
        PROCESSOR,
        POJO,
        CONNECTION
    }
}
