package dev.weir.api.adapter;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The kinds of value that a setting of an adapter or a POJO takes. Every value arrives as text. */
public enum SettingType {
    TEXT("text"),
    INTEGER("a whole number"),
    NUMBER("a number"),
    BOOLEAN("true or false"),
    /** A number and a unit, such as {@code 250 ms}. */
    DURATION("a duration such as 250 ms"),
    /** Texts between commas. */
    LIST("a list");

    private static final Pattern AMOUNT_AND_UNIT = Pattern.compile("(\\d+(?:\\.\\d+)?)\\s*([a-z]+)");

    private final String expectation;

    SettingType(String expectation) {
        this.expectation = expectation;
    }

    /** Completes "… must be". */
    public String expectation() {
        return expectation;
    }

    /**
     * The value as a {@code String}, {@code Long}, {@code Double}, {@code Boolean}, {@code Duration} or {@code List},
     * or empty if the text is not of this type.
     */
    public Optional<Object> parse(String text) {
        String bare = text.strip();
        try {
            return switch (this) {
                case TEXT -> Optional.of(text);
                case INTEGER -> Optional.of(Long.valueOf(bare));
                case NUMBER -> Optional.of(Double.valueOf(bare));
                case BOOLEAN -> bare.matches("(?i)true|false") ? Optional.of(Boolean.valueOf(bare)) : Optional.empty();
                case DURATION -> duration(bare);
                case LIST -> Optional.of(bare.isEmpty() ? List.of() : List.of(bare.split("\\s*,\\s*")));
            };
        } catch (NumberFormatException notANumber) {
            return Optional.empty();
        }
    }

    private static Optional<Object> duration(String text) {
        Matcher parts = AMOUNT_AND_UNIT.matcher(text);
        if (!parts.matches()) {
            return Optional.empty();
        }
        long unitNs = switch (parts.group(2)) {
            case "ns" -> 1;
            case "us" -> 1_000;
            case "ms", "msec" -> 1_000_000;
            case "s", "sec", "second", "seconds" -> TimeUnit.SECONDS.toNanos(1);
            case "min", "minute", "minutes" -> TimeUnit.MINUTES.toNanos(1);
            case "h", "hour", "hours" -> TimeUnit.HOURS.toNanos(1);
            case "day", "days" -> TimeUnit.DAYS.toNanos(1);
            default -> 0;
        };
        return unitNs == 0
                ? Optional.empty()
                : Optional.of(Duration.ofNanos(Math.round(Double.parseDouble(parts.group(1)) * unitNs)));
    }
}
