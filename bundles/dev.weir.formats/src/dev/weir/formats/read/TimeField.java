package dev.weir.formats.read;

import dev.weir.api.EventType;
import dev.weir.api.JavaType;
import dev.weir.api.Row;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.formats.FormatException;
import dev.weir.formats.value.Names;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.TemporalAccessor;
import java.util.Date;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** The property that tells when an event happened: a number of epoch milliseconds, or one of the JDK's dates. */
public final class TimeField {
    private static final Set<String> DATE_CLASSES = Set.of(
            Instant.class.getName(),
            ZonedDateTime.class.getName(),
            OffsetDateTime.class.getName(),
            LocalDateTime.class.getName(),
            LocalDate.class.getName(),
            Date.class.getName());

    private final String path;
    private final int[] columns;
    private final ZoneId zone;

    private TimeField(String path, int[] columns, ZoneId zone) {
        this.path = path;
        this.columns = columns;
        this.zone = zone;
    }

    /**
     * The property of this name in any letter case, or of a path such as {@code properties.time}.
     *
     * @throws FormatException if the property exists but cannot hold a time
     */
    public static Optional<TimeField> of(EventType type, String path, ZoneId zone) {
        String[] names = path.split("\\.", -1);
        int[] columns = new int[names.length];
        Type found = type;
        for (int i = 0; i < names.length; i++) {
            columns[i] = found instanceof EventType event ? column(event, names[i]) : -1;
            if (columns[i] < 0) {
                return Optional.empty();
            }
            found = ((EventType) found).property(columns[i]).type();
        }
        if (!(found instanceof Scalar scalar && scalar.isNumber())
                && !(found instanceof JavaType java && DATE_CLASSES.contains(java.className()))) {
            throw FormatException.badInput("the time field '" + path + "' of " + type.name() + " has type " + found
                    + ". Declare it as long, which dates and times fill as milliseconds.");
        }
        return Optional.of(new TimeField(path, columns, zone));
    }

    private static int column(EventType type, String name) {
        return type.indexOf(name) >= 0
                ? type.indexOf(name)
                : IntStream.range(0, type.size())
                        .filter(column ->
                                Names.key(type.property(column).name()).equals(Names.key(name)))
                        .findFirst()
                        .orElse(-1);
    }

    /** @throws FormatException if the row has no time */
    public long timeMs(Row row) {
        Object value = row;
        for (int column : columns) {
            value = value instanceof Row event ? event.get(column) : null;
        }
        return switch (value) {
            case Number number when Double.isFinite(number.doubleValue()) -> number.longValue();
            case Date date -> date.getTime();
            case LocalDateTime time -> time.atZone(zone).toInstant().toEpochMilli();
            case LocalDate date -> date.atStartOfDay(zone).toInstant().toEpochMilli();
            case TemporalAccessor moment -> Instant.from(moment).toEpochMilli();
            case null, default -> throw FormatException.badRecord("the time field '" + path + "' has no value.");
        };
    }
}
