package dev.weir.api.admin;

import java.util.List;

/** An event type, enough to build a form for it. */
public record TypeDescription(String name, List<Column> columns) {
    /** A property, with its type as EPL spells it. */
    public record Column(String name, String type) {}
}
