package dev.weir.formats.value;

import dev.weir.api.JavaType;
import dev.weir.formats.json.JsonTree;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZonedDateTime;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Fills properties whose type is a class of the JDK. Any other class gets the plain value, for the row to judge. */
final class JavaValues {
    private final Spellings spellings;
    private final NumberConverter numbers;

    JavaValues(Spellings spellings, NumberConverter numbers) {
        this.spellings = spellings;
        this.numbers = numbers;
    }

    @Nullable
    Object convert(String column, Object value, JavaType type) {
        try {
            return switch (type.className()) {
                case "java.time.Instant" -> moment(column, value).toInstant();
                case "java.time.ZonedDateTime" -> moment(column, value);
                case "java.time.OffsetDateTime" -> moment(column, value).toOffsetDateTime();
                case "java.time.LocalDateTime" -> moment(column, value).toLocalDateTime();
                case "java.time.LocalDate" -> moment(column, value).toLocalDate();
                case "java.util.Date" -> Date.from(moment(column, value).toInstant());
                case "java.util.Calendar" -> GregorianCalendar.from(moment(column, value));
                case "java.time.LocalTime" -> LocalTime.parse(value.toString());
                case "java.time.Duration" -> Duration.parse(value.toString());
                case "java.util.UUID" -> UUID.fromString(value.toString());
                case "java.util.Set" ->
                    JsonTree.plain(value) instanceof List<?> items ? new LinkedHashSet<>(items) : value;
                default -> JsonTree.plain(value);
            };
        } catch (DateTimeException | IllegalArgumentException e) {
            throw ValueConverter.isNot(value, "a " + type);
        }
    }

    /** From a date's text, or from a number. */
    private ZonedDateTime moment(String column, Object value) {
        ZonedDateTime written = spellings.date(column, value.toString());
        if (written != null) {
            return written;
        }
        String number =
                value instanceof JsonNumber json ? json.text() : spellings.number(column, value.toString(), true);
        if (number == null) {
            throw new DateTimeException(value.toString());
        }
        return Instant.ofEpochMilli(numbers.epochMs(column, number))
                .atZone(spellings.options().zone());
    }
}
