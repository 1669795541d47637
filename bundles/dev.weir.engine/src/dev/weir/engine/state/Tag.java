package dev.weir.engine.state;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;

/** Says what kind of value follows in a snapshot. The positions are part of the format: add only at the end. */
enum Tag {
    NULL,
    FALSE,
    TRUE,
    BYTE,
    SHORT,
    CHAR,
    INT,
    LONG,
    FLOAT,
    DOUBLE,
    STRING,
    DECIMAL,
    BIG_INTEGER,
    ROW,
    ARRAY,
    LIST,
    SET,
    MAP,
    KEY,
    TUPLE,
    DATE,
    CALENDAR,
    ENUM,
    RECORD,
    TEXT_FORM,
    SQL_TIMESTAMP,
    SQL_DATE,
    SQL_TIME,
    SORTED_SET,
    SORTED_MAP,
    DEQUE;

    static final List<Tag> ALL = List.of(values());

    /** The classes that are saved as their {@code toString}, and how each is read back. */
    static final Map<String, Function<String, Object>> PARSERS = Map.of(
            Instant.class.getName(), Instant::parse,
            LocalDate.class.getName(), LocalDate::parse,
            LocalTime.class.getName(), LocalTime::parse,
            LocalDateTime.class.getName(), LocalDateTime::parse,
            OffsetDateTime.class.getName(), OffsetDateTime::parse,
            ZonedDateTime.class.getName(), ZonedDateTime::parse,
            java.time.Duration.class.getName(), java.time.Duration::parse,
            UUID.class.getName(), UUID::fromString);
}
