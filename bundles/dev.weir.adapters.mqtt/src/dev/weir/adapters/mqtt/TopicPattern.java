package dev.weir.adapters.mqtt;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.adapters.support.Messages;
import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.RowWriter;
import dev.weir.formats.FormatException;
import dev.weir.formats.ReadOptions;
import dev.weir.formats.write.CsvText;
import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A topic whose levels may be wildcards, or stand for properties: {@code plant/{machine}/temperature}. */
final class TopicPattern {
    private static final Pattern SHARED = Pattern.compile("\\$share/[^/]+/");
    private static final Pattern PROPERTY = Pattern.compile("\\{([^{}]+)}");

    /** What would end a level, make a wildcard or a system topic, or have the broker hang up. */
    private static final Pattern UNFIT =
            Pattern.compile("^\\$|[/+#\\p{Cc}\\p{Cs}\\x{FDD0}-\\x{FDEF}\\x{FFF0}-\\x{10FFFF}]");

    private static final int MAX_BYTES = 65_535;

    private final String sharing;
    private final String[] levels;

    /** For each level, the property that it stands for. */
    private final @Nullable String[] properties;

    /** @throws IOException if the text is no such pattern, or a type lacks one of its properties */
    TopicPattern(String text, List<EventType> types) throws IOException {
        Matcher shared = SHARED.matcher(text);
        sharing = shared.lookingAt() ? shared.group() : "";
        levels = text.substring(sharing.length()).split("/", -1);
        properties = new String[levels.length];
        for (int i = 0; i < levels.length; i++) {
            Matcher property = PROPERTY.matcher(levels[i]);
            if (property.matches()) {
                properties[i] = requireProperty(property.group(1), types);
                levels[i] = "+";
            } else if (text.isEmpty()
                    || !levels[i].matches(i == levels.length - 1 ? "[+#]|[^+#{}]*" : "\\+|[^+#{}]*")) {
                throw new IOException("topic: in " + FormatException.quote(text)
                        + ", + and {property} must each be a whole level, and # the whole last one.");
            }
        }
    }

    private static String requireProperty(String name, List<EventType> types) throws IOException {
        for (EventType type : types) {
            if (type.indexOf(name) < 0) {
                throw new IOException("topic: " + type.name() + " has no property '" + name + "'.");
            }
        }
        return name;
    }

    /** What to subscribe to. */
    String filter() {
        return sharing + String.join("/", levels);
    }

    boolean hasWildcard() {
        return IntStream.range(0, levels.length).anyMatch(i -> properties[i] == null && levels[i].matches("[+#]"));
    }

    boolean names(String property) {
        return Arrays.asList(properties).contains(property);
    }

    boolean matches(String[] topic) {
        for (int i = 0; i < levels.length; i++) {
            if (levels[i].equals("#")) {
                return true;
            } else if (i == topic.length || !(levels[i].equals("+") || levels[i].equals(topic[i]))) {
                return false;
            }
        }
        return levels.length == topic.length;
    }

    /** Sets an event's properties from the levels of a topic that {@link #matches}. */
    void fill(RowWriter event, String[] topic, ReadOptions options) {
        for (int i = 0; i < levels.length; i++) {
            String property = properties[i];
            if (property != null) {
                Messages.fill(event, event.type().column(property), topic[i], options);
            }
        }
    }

    /** An event's topic. Whatever a value holds, it stays within its level. */
    String topicOf(Row event) throws IOException {
        StringJoiner topic = new StringJoiner("/");
        for (int i = 0; i < levels.length; i++) {
            String property = properties[i];
            topic.add(property == null ? levels[i] : escape(CsvText.plain(event.get(property))));
        }
        String text = topic.toString();
        if (text.isEmpty() || text.getBytes(UTF_8).length > MAX_BYTES) {
            throw new IOException("a topic must have between 1 and " + MAX_BYTES + " bytes.");
        }
        return text;
    }

    private static String escape(String value) {
        HexFormat percents = HexFormat.of().withPrefix("%").withUpperCase();
        return UNFIT.matcher(value)
                .replaceAll(unfit -> percents.formatHex(unfit.group().getBytes(UTF_8)));
    }
}
