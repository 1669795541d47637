package dev.weir.formats.json;

import dev.weir.formats.FormatException;
import dev.weir.formats.text.TextInput;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses each line by itself, so that a damaged one costs only that line. */
final class JsonLines implements JsonValues {
    private final TextInput input;
    private final Deque<Value> onLine = new ArrayDeque<>();

    JsonLines(TextInput input) {
        this.input = input;
    }

    @Override
    public @Nullable Value next() throws IOException {
        while (onLine.isEmpty()) {
            String line = input.readLine();
            if (line == null) {
                return null;
            }
            if (!line.startsWith("```")) {
                parse(line.strip());
            }
        }
        return onLine.poll();
    }

    @Override
    public boolean hasBuffered() {
        return !onLine.isEmpty();
    }

    private void parse(String line) {
        try {
            for (Object tree : JsonTree.parseAll(line.endsWith(",") ? line.substring(0, line.length() - 1) : line)) {
                if (tree instanceof List<?> items) {
                    items.forEach(item -> onLine.add(new Value(input.line(), item, "")));
                } else {
                    onLine.add(new Value(input.line(), tree, line));
                }
            }
        } catch (FormatException e) {
            throw e.in(line).at(input.place(input.line()));
        }
    }
}
