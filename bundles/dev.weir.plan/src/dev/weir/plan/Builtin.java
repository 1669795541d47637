package dev.weir.plan;

/** The functions of {@link Expr.Call}. A null argument gives null unless said otherwise. */
public enum Builtin {
    /** Strings. */
    CONCAT,
    /** Text, pattern and optionally an escape character, all strings. */
    LIKE,
    /** Text and pattern. */
    REGEXP,
    /** The first argument that is not null. */
    COALESCE,
    MIN,
    MAX,
    CURRENT_TIMESTAMP,
    /** The engine's {@link java.time.ZoneId}. */
    ZONE,
    /** Whether the row being built is for the insert stream. */
    ISTREAM,
    /** An array of the arguments, which may be null. */
    ARRAY,
    /** An array, list or {@code object} and an {@code int}; null when out of range. */
    ELEMENT,
    /** The {@code int} size of an array, collection or map. */
    SIZE,
    /**
     * Looks up, at run time, a string key in a map, an event or a bean: {@code attrs('k')} and {@code a?}. Null if it
     * is not there.
     */
    PROPERTY,
    /** The arguments of {@link #PROPERTY}: whether it is there. Never null. */
    HAS_PROPERTY,
    /** A value, then binary class names as string constants, boxed ones for primitives. Never null. */
    INSTANCE_OF,
    /** The name of an event's type, or the simple name of a value's class. */
    TYPE_OF,
    /** Text and a date format, or {@code iso}; the result is a {@code long} or a date class. */
    PARSE_DATE,
    /** Whether two events are one and the same, and not merely equal. */
    EVENT_IDENTITY_EQUALS
}
