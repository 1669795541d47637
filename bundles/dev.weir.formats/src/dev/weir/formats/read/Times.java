package dev.weir.formats.read;

import dev.weir.api.Scalar;
import dev.weir.formats.FormatException;
import dev.weir.formats.ReadOption;
import dev.weir.formats.ReadOptions;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Distances and moments, as people type them into a command or a form. */
public final class Times {
    /** What {@link #momentMs} reads, for a message. */
    public static final String MOMENTS =
            "start, now, a distance back such as 15min or 2h, or a time such as 14:30 or 2026-01-31T18:00";

    /** What {@link #extentMs} reads. */
    public static final String EXTENTS = "all, none, or a distance such as 15min or 2h";

    private static final Pattern AMOUNT_AND_UNIT = Pattern.compile("\\G *(\\d{1,9}(?:\\.\\d+)?) *([a-z]+)");
    private static final Pattern TIME_OF_DAY = Pattern.compile("\\d\\d?:\\d\\d(:\\d\\d(\\.\\d{3})?)?");

    private Times() {}

    /** Such as {@code 90s} or {@code 1d12h}. Negative if the text is not a distance. */
    public static long distanceMs(String text) {
        Matcher part = AMOUNT_AND_UNIT.matcher(text.toLowerCase(Locale.ROOT));
        double totalMs = 0;
        int end = -1;
        while (part.find()) {
            totalMs += Double.parseDouble(part.group(1)) * unitMs(part.group(2));
            end = part.end();
        }
        return end == text.length() && !Double.isNaN(totalMs) ? Math.round(totalMs) : -1;
    }

    /** How much history: {@link Long#MAX_VALUE} for all of it. Empty if the text does not say. */
    public static OptionalLong extentMs(String typed) {
        long extentMs = switch (typed.strip().toLowerCase(Locale.ROOT)) {
            case "all" -> Long.MAX_VALUE;
            case "none", "0" -> 0;
            default -> distanceMs(typed.strip());
        };
        return extentMs < 0 ? OptionalLong.empty() : OptionalLong.of(extentMs);
    }

    private static double unitMs(String unit) {
        return switch (unit) {
            case "ms", "msec" -> 1;
            case "s", "sec", "second", "seconds" -> 1000;
            case "m", "min", "minute", "minutes" -> 60_000;
            case "h", "hour", "hours" -> 3_600_000;
            case "d", "day", "days" -> 86_400_000;
            case "w", "week", "weeks" -> 604_800_000;
            default -> Double.NaN;
        };
    }

    /**
     * A moment of history: epoch milliseconds, or a negative number for so long ago. The start is 0, and now is
     * {@link Long#MAX_VALUE}. A time of day is today's. Empty if the text is none of these.
     */
    public static OptionalLong momentMs(String typed, ZoneId zone) {
        String text = typed.strip();
        if (text.matches("(?i)start|first|beginning")) {
            return OptionalLong.of(0);
        }
        long agoMs = distanceMs(text.replaceAll("(?i)^(now *)?- *| +ago$", ""));
        if (agoMs >= 0 || text.equalsIgnoreCase("now")) {
            return OptionalLong.of(agoMs > 0 ? -agoMs : Long.MAX_VALUE);
        }
        try {
            if (TIME_OF_DAY.matcher(text).matches()) {
                LocalTime time = LocalTime.parse(text, DateTimeFormatter.ofPattern("H:mm[:ss[.SSS]]"));
                return OptionalLong.of(LocalDate.now(zone)
                        .atTime(time)
                        .atZone(zone)
                        .toInstant()
                        .toEpochMilli());
            }
            ReadOptions options = ReadOptions.forCommandLine().with(ReadOption.ZONE, zone.getId());
            return !text.startsWith("-") && Texts.parse(text, Scalar.LONG, options) instanceof Long timeMs
                    ? OptionalLong.of(Math.max(0, timeMs))
                    : OptionalLong.empty();
        } catch (FormatException | DateTimeParseException e) {
            return OptionalLong.empty();
        }
    }
}
