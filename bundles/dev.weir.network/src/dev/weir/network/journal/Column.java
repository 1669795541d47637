package dev.weir.network.journal;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Scalar;

/** How a column's value lies in a packed event. */
enum Column {
    BOOLEAN,
    INT,
    LONG,
    DOUBLE,
    STRING,
    /** Cannot be packed, so an event that has such a value is saved whole. */
    OTHER;

    static Column[] of(EventType type) {
        return type.properties().stream().map(Column::of).toArray(Column[]::new);
    }

    private static Column of(Property property) {
        if (!(property.type() instanceof Scalar scalar)) {
            return OTHER;
        }
        return switch (scalar) {
            case BOOLEAN -> BOOLEAN;
            case BYTE, SHORT, INT -> INT;
            case LONG -> LONG;
            case FLOAT, DOUBLE -> DOUBLE;
            case STRING -> STRING;
            case CHAR, BIG_INTEGER, DECIMAL, OBJECT, NULL -> OTHER;
        };
    }
}
