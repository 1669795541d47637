package dev.weir.formats;

import java.nio.charset.Charset;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.format.DateTimeFormatterBuilder;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Something that a reader works out by itself unless it is told. */
public enum ReadOption {
    INPUT_FORMAT("csv, json or jsonl", oneOf("csv", "json", "jsonl")),
    ENCODING("an encoding such as UTF-8, windows-1251 or Shift_JIS", Charset::forName),
    SEPARATOR("one character, or tab", ReadOption::separator),
    DECIMAL("point or comma", oneOf("point", "comma")),
    DATE_ORDER("dmy or mdy", oneOf("dmy", "mdy")),
    DATE_FORMAT(
            "a java.time pattern such as yyyyMMdd-HHmm",
            pattern -> new DateTimeFormatterBuilder()
                    .parseCaseInsensitive()
                    .appendPattern(pattern)
                    .toFormatter(Locale.ENGLISH)),
    ZONE("a time zone such as Europe/Berlin or +02:00", ZoneId::of),
    HEADER_LINE("a line number", ReadOption::lineNumber),
    COLUMNS("names between commas", ReadOption::names),
    SERIAL_DATES("names between commas", ReadOption::names),
    RECORDS("a key such as features or data.items", path -> List.of(path.split("\\."))),
    TIME_FIELD("a property's name", name -> name),
    TIME_UNIT("s, ms, us, ns or serial", oneOf("s", "ms", "us", "ns", "serial"));

    private final String expectation;

    private final Function<String, Object> parser;

    ReadOption(String expectation, Function<String, Object> parser) {
        this.expectation = expectation;
        this.parser = parser;
    }

    /** On the command line, such as {@code --date-order}. */
    public String flag() {
        return "--" + name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** In a network, such as {@code dateOrder}. */
    public String setting() {
        if (this == INPUT_FORMAT) {
            return "format";
        }
        return Pattern.compile("_(.)")
                .matcher(name().toLowerCase(Locale.ROOT))
                .replaceAll(match -> match.group(1).toUpperCase(Locale.ROOT));
    }

    Object parse(String text, String shownName) {
        try {
            return parser.apply(text);
        } catch (IllegalArgumentException | DateTimeException e) {
            throw new IllegalArgumentException(
                    shownName + " must be " + expectation + ", not " + FormatException.quote(text) + ".", e);
        }
    }

    private static Function<String, Object> oneOf(String... choices) {
        return text -> Arrays.stream(choices)
                .filter(text::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(IllegalArgumentException::new);
    }

    private static Object names(String text) {
        return List.of(text.strip().split("\\s*,\\s*"));
    }

    private static Object separator(String text) {
        if ("tab".equalsIgnoreCase(text) || "\\t".equals(text)) {
            return '\t';
        }
        if (text.length() != 1 || "\"\r\n".contains(text)) {
            throw new IllegalArgumentException(text);
        }
        return text.charAt(0);
    }

    private static Object lineNumber(String text) {
        int line = Integer.parseInt(text);
        if (line < 1) {
            throw new IllegalArgumentException(text);
        }
        return line;
    }
}
