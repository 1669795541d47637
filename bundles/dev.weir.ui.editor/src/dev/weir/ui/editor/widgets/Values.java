package dev.weir.ui.editor.widgets;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import org.jspecify.annotations.Nullable;

/** Writes values for people. */
public final class Values {
    private static final DateTimeFormatter TIME_OF_DAY =
            DateTimeFormatter.ofPattern("HH:mm:ss.SSS").withZone(ZoneId.systemDefault());
    private static final int MAX_CELL_CHARS = 500;

    private Values() {}

    public static String timeOfDay(long epochMs) {
        return TIME_OF_DAY.format(Instant.ofEpochMilli(epochMs));
    }

    /** Such as "1 row" or "1,200 rows". */
    public static String count(long count, String noun) {
        return "%,d %s%s".formatted(count, noun, count == 1 ? "" : "s");
    }

    /** One line, short enough for a table. */
    static String cell(@Nullable Object value) {
        String text = String.valueOf(value).replace("\r", "\\r").replace("\n", "\\n");
        return text.length() > MAX_CELL_CHARS ? text.substring(0, MAX_CELL_CHARS) + "…" : text;
    }
}
