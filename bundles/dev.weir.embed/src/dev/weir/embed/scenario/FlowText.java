package dev.weir.embed.scenario;

import dev.weir.formats.write.JsonText;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes values as YAML on one line, so that what a report shows can be pasted into a scenario. */
public final class FlowText {
    private static final Pattern BARE = Pattern.compile("(?!(?i:true|false|null|yes|no|on|off|y|n)$)[A-Za-z_][\\w.-]*");

    private FlowText() {}

    /** A row, or any value that a row can hold. */
    public static String of(@Nullable Object value) {
        return write(Values.plain(value));
    }

    private static String write(@Nullable Object value) {
        return switch (value) {
            case null -> "null";
            case Map<?, ?> members ->
                members.entrySet().stream()
                        .map(member -> write(member.getKey()) + ": " + write(member.getValue()))
                        .collect(Collectors.joining(", ", "{", "}"));
            case List<?> items -> items.stream().map(FlowText::write).collect(Collectors.joining(", ", "[", "]"));
            case String text -> text(text);
            case Double number when number.isNaN() -> ".nan";
            case Double number when number.isInfinite() -> number > 0 ? ".inf" : "-.inf";
            default -> JsonText.of(value);
        };
    }

    private static String text(String text) {
        if (BARE.matcher(text).matches()) {
            return text;
        }
        return text.chars().anyMatch(Character::isISOControl) ? JsonText.of(text) : "'" + text.replace("'", "''") + "'";
    }
}
