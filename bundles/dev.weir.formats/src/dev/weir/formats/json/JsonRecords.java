package dev.weir.formats.json;

import static dev.weir.formats.FormatException.quote;

import dev.weir.api.EventType;
import dev.weir.formats.FormatException;
import dev.weir.formats.Limits;
import dev.weir.formats.ReadOption;
import dev.weir.formats.ReadOptions;
import dev.weir.formats.json.JsonValues.Value;
import dev.weir.formats.json.RecordFinder.Wrapped;
import dev.weir.formats.text.RawRecord;
import dev.weir.formats.text.RecordSource;
import dev.weir.formats.text.TextInput;
import dev.weir.formats.write.JsonText;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The records of JSON Lines, of a JSON array, of objects in a row, or of a list under a key. The content tells which. */
public final class JsonRecords implements RecordSource {
    private final TextInput input;
    private final ReadOptions options;
    private final @Nullable EventType type;
    private final JsonValues values;
    private final Deque<Value> unwrapped = new ArrayDeque<>();
    private boolean mayBeWrapped;
    private boolean first = true;

    /**
     * @param type what the records are wanted as, if that is known
     * @param knownToBeLines whether the user or the file's name says that each line is an event
     */
    public JsonRecords(TextInput input, ReadOptions options, @Nullable EventType type, boolean knownToBeLines)
            throws IOException {
        this.input = input;
        this.options = options;
        this.type = type;
        this.mayBeWrapped = type != null || !knownToBeLines;
        boolean lines = options.names(ReadOption.RECORDS).isEmpty() && hasAnObjectOnEachLine(input);
        this.values = lines ? new JsonLines(input) : new JsonDocument(input, options);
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
    private static boolean hasAnObjectOnEachLine(TextInput input) throws IOException {
        int start = start(input);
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
        Value value = unwrapped.isEmpty() ? values.next() : unwrapped.poll();
        if (value == null) {
            return null;
        }
        if (mayBeWrapped && !value.listed() && value.tree() instanceof Map<?, ?> outer && unwrap(outer, value.line())) {
            return next();
        }
        try {
            return record(value.line(), value.tree(), value.text());
        } catch (FormatException e) {
            throw e.in(JsonText.of(value.tree())).at(input.place(value.line()));
        }
    }

    @Override
    public boolean hasBuffered() {
        return !unwrapped.isEmpty() || values.hasBuffered();
    }

    /** The first object settles whether objects wrap records. Without a type, only a lone object is taken to. */
    private boolean unwrap(Map<?, ?> outer, long line) throws IOException {
        Wrapped wrapped;
        try {
            wrapped = type != null
                    ? RecordFinder.suiting(type, outer)
                    : first && isAtEnd() ? RecordFinder.only(outer, options) : null;
        } catch (FormatException e) {
            throw e.at(input.name());
        }
        if (first && wrapped != null) {
            options.note(input.name() + ": reading the records under " + quote(wrapped.path()) + ".");
        }
        mayBeWrapped = wrapped != null || !first;
        first = false;
        if (wrapped != null) {
            wrapped.records().forEach(item -> unwrapped.add(new Value(line, item, true)));
        }
        return wrapped != null;
    }

    private boolean isAtEnd() throws IOException {
        Value following = values.hasBuffered() || input.arrivesSoon(0) ? values.next() : null;
        if (following != null) {
            unwrapped.add(following);
        }
        return following == null;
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
