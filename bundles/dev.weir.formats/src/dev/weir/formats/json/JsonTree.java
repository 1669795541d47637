package dev.weir.formats.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.weir.formats.FormatException;
import dev.weir.formats.Limits;
import dev.weir.formats.value.JsonNumber;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads JSON into maps, lists, strings, booleans and {@link JsonNumber}s. Comments and trailing commas may occur. */
public final class JsonTree {
    static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_YAML_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Limits.MAX_DEPTH)
                    .maxStringLength(Limits.MAX_EVENT_SIZE)
                    .build())
            .build();

    /** Shared, or else 16 MiB of {@code 1,1,1} would take 600 MB. */
    private static final List<JsonNumber> SMALL_NUMBERS = IntStream.range(0, 1000)
            .mapToObj(n -> new JsonNumber(String.valueOf(n), true))
            .toList();

    private JsonTree() {}

    /** The one value that the text holds. */
    public static @Nullable Object parse(String json) {
        List<@Nullable Object> values = parseAll(json);
        if (values.size() != 1) {
            throw FormatException.badRecord("expected one JSON value, but there are " + values.size() + ".");
        }
        return values.getFirst();
    }

    /** The values that follow one another in the text. */
    static List<@Nullable Object> parseAll(String json) {
        try (JsonParser parser = FACTORY.createParser(json)) {
            List<@Nullable Object> values = new ArrayList<>(1);
            while (parser.nextToken() != null) {
                values.add(read(parser, Long.MAX_VALUE));
            }
            return values;
        } catch (JsonProcessingException e) {
            throw FormatException.badRecord(explain(e));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads the value that starts at the current token and has to end before a character offset. */
    static @Nullable Object read(JsonParser parser, long endOffset) throws IOException {
        if (endOffset != Long.MAX_VALUE && parser.currentLocation().getCharOffset() > endOffset) {
            throw new StreamConstraintsException("Event size");
        }
        return switch (parser.currentToken()) {
            case START_OBJECT -> object(parser, endOffset);
            case START_ARRAY -> array(parser, endOffset);
            case VALUE_STRING -> parser.getText();
            case VALUE_NUMBER_INT -> whole(parser);
            case VALUE_NUMBER_FLOAT ->
                new JsonNumber(parser.isNaN() ? String.valueOf(parser.getDoubleValue()) : parser.getText(), false);
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            default -> null;
        };
    }

    private static JsonNumber whole(JsonParser parser) throws IOException {
        int small = parser.getTextLength() <= 3 ? parser.getIntValue() : 0;
        // Zero may have been written as -0.
        return small > 0 || parser.getTextLength() == 1
                ? SMALL_NUMBERS.get(small)
                : new JsonNumber(parser.getText(), true);
    }

    private static Map<String, @Nullable Object> object(JsonParser parser, long endOffset) throws IOException {
        Map<String, @Nullable Object> members = new LinkedHashMap<>();
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            if (members.containsKey(name)) {
                throw new JsonParseException(
                        parser,
                        "The key " + FormatException.quote(name) + " occurs twice",
                        parser.currentTokenLocation());
            }
            parser.nextToken();
            members.put(name, read(parser, endOffset));
        }
        return members;
    }

    private static List<@Nullable Object> array(JsonParser parser, long endOffset) throws IOException {
        List<@Nullable Object> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(read(parser, endOffset));
        }
        return items;
    }

    /** The same value with ordinary Java numbers. */
    public static @Nullable Object plain(@Nullable Object value) {
        if (value instanceof Map<?, ?> members) {
            Map<Object, @Nullable Object> copy = new LinkedHashMap<>();
            members.forEach((name, member) -> copy.put(name, plain(member)));
            return copy;
        }
        if (value instanceof List<?> items) {
            List<@Nullable Object> copy = new ArrayList<>(items.size());
            items.forEach(item -> copy.add(plain(item)));
            return copy;
        }
        return value instanceof JsonNumber number ? number.boxed() : value;
    }

    /** The parser's complaint, without its advice to programmers. */
    static String explain(JsonProcessingException e) {
        String message = String.valueOf(e.getOriginalMessage());
        if (e instanceof StreamConstraintsException) {
            if (message.contains("nesting")) {
                return "the JSON nests more than " + Limits.MAX_DEPTH + " levels deep.";
            }
            return message.startsWith("N") ? "a number or a key in the JSON is too long." : Limits.tooLarge();
        }
        if (e instanceof JsonEOFException || message.startsWith("Unexpected end-of-input")) {
            return "the JSON is cut short.";
        }
        String column = e.getLocation() == null
                ? ""
                : " at character " + e.getLocation().getColumnNr();
        String reason = message.replaceAll("(?s)(?: \\(for |: enable `).*| \\(code \\d+[^)]*\\)", "")
                .replaceAll("\\p{Cc}", "?");
        return "bad JSON" + column + ". " + reason + ".";
    }
}
