package dev.weir.cli.files;

import dev.weir.api.Row;
import dev.weir.formats.write.CsvText;
import dev.weir.formats.write.JsonText;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A row that came out, or was recorded, reduced to what is compared.
 *
 * @param statement null where the recording does not say, as are the stream and the time
 * @param line in the recording; 0 for a row that came out
 */
record OutputRow(
        @Nullable String statement,
        @Nullable String stream,
        @Nullable Long timeMs,
        Map<String, @Nullable Object> values,
        long line) {
    /** All that must be equal exactly. Fractions are left out of it, and added to the list. */
    List<@Nullable Object> outline(List<Double> fractions) {
        return Arrays.asList(statement, stream, timeMs, outline(values, fractions));
    }

    private static @Nullable Object outline(@Nullable Object value, List<Double> fractions) {
        return switch (value) {
            case null -> null;
            case Row event -> outline(event.toMap(), fractions);
            case Map<?, ?> members -> {
                Map<String, @Nullable Object> sorted = new TreeMap<>();
                members.forEach((key, member) -> sorted.put(String.valueOf(key), member));
                sorted.values().removeIf(Objects::isNull);
                sorted.replaceAll((key, member) -> outline(member, fractions));
                yield sorted;
            }
            case Collection<?> items ->
                items.stream().map(item -> outline(item, fractions)).toList();
            case Number number
            when (number instanceof Double || number instanceof Float) && Double.isFinite(number.doubleValue()) -> {
                fractions.add(number.doubleValue() + 0.0);
                yield Double.class;
            }
            case BigDecimal decimal -> decimal.stripTrailingZeros().toPlainString();
            default -> CsvText.plain(value);
        };
    }

    @Override
    public String toString() {
        return (statement == null ? "" : statement + " ")
                + ("remove".equals(stream) ? "remove " : "")
                + (timeMs == null ? "" : "at " + Instant.ofEpochMilli(timeMs) + " ")
                + JsonText.of(values);
    }
}
