package dev.weir.formats.json;

import static dev.weir.formats.FormatException.quote;

import dev.weir.api.EventType;
import dev.weir.formats.FormatException;
import dev.weir.formats.Limits;
import dev.weir.formats.ReadOption;
import dev.weir.formats.ReadOptions;
import dev.weir.formats.json.JsonValues.Value;
import dev.weir.formats.text.RawRecord;
import dev.weir.formats.text.RecordSource;
import dev.weir.formats.text.TextInput;
import dev.weir.formats.write.JsonText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The records of JSON Lines, of a JSON array, of objects in a row, or of a list under a key. The content tells which. */
public final class JsonRecords implements RecordSource {
    private final TextInput input;
    private final JsonValues values;

    /**
     * @param type what the records are wanted as, if that is known
     * @param knownToBeLines whether the user or the file's name says that each line is an event
     */
    public JsonRecords(TextInput input, ReadOptions options, @Nullable EventType type, boolean knownToBeLines)
            throws IOException {
        this.input = input;
        int start = start(input);
        List<String> path = options.names(ReadOption.RECORDS).orElse(List.of());
        if (path.isEmpty() && input.peek(start) == '{' && (type != null || !knownToBeLines)) {
            path = new RecordFinder(input, options, type).find(start);
            if (!path.isEmpty()) {
                options.note(input.name() + ": reading the records under " + quote(String.join(".", path)) + ".");
            }
        }
        this.values = path.isEmpty() && hasAnObjectOnEachLine(input, start)
                ? new JsonLines(input)
                : new JsonDocument(input, path);
    }

    /** Passes over a code fence, and then tells whether JSON follows. */
    public static boolean isNext(TextInput input) throws IOException {
        input.moveToNextLine();
        if (input.peek(0) == '`' && input.peek(1) == '`' && input.peek(2) == '`') {
            input.readLine();
            input.moveToNextLine();
        }
        int start = start(input);
        int second = input.peek(start) == '[' ? skipSpace(input, start + 1) : -1;
        return input.peek(start) == '{' || (second >= 0 && "{[]/".indexOf(input.peek(second)) >= 0);
    }

    /** Where the first value starts, after any space and comment lines. */
    private static int start(TextInput input) throws IOException {
        int ahead = skipSpace(input, 0);
        while (ahead < Limits.MAX_EVENT_SIZE && input.peek(ahead) == '/' && input.peek(ahead + 1) == '/') {
            ahead = skipSpace(input, ahead + input.lineLength(ahead));
        }
        return ahead;
    }

    private static int skipSpace(TextInput input, int from) throws IOException {
        int ahead = from;
        while (ahead < Limits.MAX_EVENT_SIZE && Character.isWhitespace(input.peek(ahead))) {
            ahead++;
        }
        return ahead;
    }

    /** Whether the first line is a whole object or, if it is damaged, the second line starts another. */
    private static boolean hasAnObjectOnEachLine(TextInput input, int start) throws IOException {
        int length = input.peek(start) == '{' ? input.lineLength(start) : 0;
        if (length == 0 || length > Limits.MAX_EVENT_SIZE) {
            return false;
        }
        String line = input.peekText(start, length).strip();
        return closesAllItOpens(line)
                || ("[,:".indexOf(line.charAt(line.length() - 1)) < 0
                        && input.peek(skipSpace(input, start + length)) == '{');
    }

    private static boolean closesAllItOpens(String line) {
        int depth = 0;
        boolean inString = false;
        boolean escaped = false;
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            inString ^= c == '"' && !escaped;
            escaped = c == '\\' && !escaped;
            depth += inString ? 0 : c == '{' ? 1 : c == '}' ? -1 : 0;
        }
        return depth == 0;
    }

    @Override
    public @Nullable RawRecord next() throws IOException {
        Value value = values.next();
        if (value == null) {
            return null;
        }
        try {
            return record(value.line(), value.tree(), value.text());
        } catch (FormatException e) {
            throw e.in(JsonText.of(value.tree())).at(input.place(value.line()));
        }
    }

    @Override
    public boolean hasBuffered() {
        return values.hasBuffered();
    }

    /** A parsed value as a record. */
    public static RawRecord record(long line, @Nullable Object tree, String text) {
        if (!(tree instanceof Map<?, ?> members)) {
            throw FormatException.badRecord(
                    "an event must be an object such as {\"name\": 1}, not " + quote(JsonText.of(tree)) + ".");
        }
        RawRecord record = new RawRecord(line, new ArrayList<>(members.size()), new ArrayList<>(members.size()), text);
        members.forEach((name, member) -> {
            record.names().add(String.valueOf(name));
            record.values().add(member);
        });
        return record;
    }
}
