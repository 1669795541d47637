package dev.weir.formats.json;

import static dev.weir.formats.FormatException.quote;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import dev.weir.formats.FormatException;
import dev.weir.formats.Limits;
import dev.weir.formats.text.TextInput;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Streams through JSON that is laid out in any way. A list of records, at the top or under a given key, may be of any length. */
final class JsonDocument implements JsonValues {
    private final TextInput input;
    private final List<String> path;
    private final JsonParser parser;
    private final long linesBefore;
    private boolean inList;
    private boolean foundPath;

    /** @param path the keys that lead to the records; empty if they are at the top */
    JsonDocument(TextInput input, List<String> path) throws IOException {
        this.input = input;
        this.path = path;
        this.linesBefore = input.line();
        this.parser = JsonTree.FACTORY.createParser(input);
    }

    @Override
    public @Nullable Value next() throws IOException {
        try {
            return advance();
        } catch (JsonProcessingException e) {
            if (isClosingFence(e)) {
                return null;
            }
            throw FormatException.badInput(JsonTree.explain(e))
                    .at(input.place(linesBefore + parser.currentLocation().getLineNr()));
        }
    }

    /** The parser reads in blocks, and a document, unlike a stream of lines, is going to end. */
    @Override
    public boolean hasBuffered() {
        return true;
    }

    /** JSON copied from a chat or a README ends in the three backticks of its code fence. */
    private boolean isClosingFence(JsonProcessingException e) {
        return parser.getParsingContext().inRoot()
                && String.valueOf(e.getOriginalMessage()).contains("('`'");
    }

    private @Nullable Value advance() throws IOException {
        for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
            if (inList && token == JsonToken.END_ARRAY) {
                inList = false;
            } else if (inList) {
                return value();
            } else if (token == JsonToken.START_ARRAY && isAtPath()) {
                inList = true;
                foundPath = true;
            } else if (path.isEmpty()) {
                return value();
            } else if (token == JsonToken.START_ARRAY) {
                parser.skipChildren();
            }
        }
        if (!path.isEmpty() && !foundPath) {
            throw FormatException.badInput("there is no list under the key " + quote(String.join(".", path)) + ".")
                    .at(input.name());
        }
        return null;
    }

    private boolean isAtPath() {
        JsonStreamContext context = parser.getParsingContext().getParent();
        for (String key : path.reversed()) {
            if (!key.equalsIgnoreCase(context.getCurrentName())) {
                return false;
            }
            context = context.getParent();
        }
        return context.inRoot();
    }

    private Value value() throws IOException {
        long line = linesBefore + parser.currentTokenLocation().getLineNr();
        long endOffset = parser.currentLocation().getCharOffset() + Limits.MAX_EVENT_SIZE;
        return new Value(line, JsonTree.read(parser, endOffset), "");
    }
}
