package dev.weir.embed.scenario;

import dev.weir.api.Scalar;
import dev.weir.formats.FormatException;
import dev.weir.formats.ReadOptions;
import dev.weir.formats.read.Texts;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One action of a scenario, and every row that the observed statements must put out during it. */
record Step(int line, Action action, Map<Output, List<Map<String, @Nullable Object>>> expected) {
    /** Its text is how the file spells it. */
    sealed interface Action {}

    record Send(String type, Map<String, @Nullable Object> event) implements Action {
        @Override
        public String toString() {
            return "{send: " + type + ", event: " + FlowText.of(event) + "}";
        }
    }

    record Time(long timeMs) implements Action {
        @Override
        public String toString() {
            return "{time: " + timeMs + "}";
        }
    }

    /** @param rows null if the result is not to be compared */
    record Query(String text, @Nullable List<Map<String, @Nullable Object>> rows) implements Action {
        @Override
        public String toString() {
            return "{query: " + FlowText.of(text) + "}";
        }
    }

    static Step read(Yaml step) {
        Map<String, Yaml> keys = step.members("A step", List.of("send", "event", "time", "query", "rows", "expect"));
        Map<Output, List<Map<String, @Nullable Object>>> expected = new LinkedHashMap<>();
        if (keys.get("expect") instanceof Yaml expect) {
            expect.members("'expect'")
                    .forEach((statement, streams) -> streams.members(
                                    "What is expected of '" + statement + "'", List.of("insert", "remove"))
                            .forEach((stream, rows) -> expected.put(new Output(statement, stream), rows(rows))));
        }
        return new Step(step.line(), action(step, keys), expected);
    }

    private static Action action(Yaml step, Map<String, Yaml> keys) {
        Yaml event = keys.get("event");
        Yaml rows = keys.get("rows");
        long actions = List.of("send", "time", "query").stream()
                .filter(keys::containsKey)
                .count();
        if (actions == 1 && keys.get("send") instanceof Yaml type && rows == null) {
            return new Send(type.text("'send'"), event == null ? Map.of() : event.plainMembers("'event'"));
        }
        if (actions == 1 && keys.get("time") instanceof Yaml time && rows == null && event == null) {
            return new Time(timeMs(time));
        }
        if (actions == 1 && keys.get("query") instanceof Yaml query && event == null) {
            return new Query(query.text("'query'"), rows == null ? null : rows(rows));
        }
        throw step.fault("A step is one of {send: Type, event: {...}}, {time: 1000} and {query: '...', rows: [...]}.");
    }

    private static long timeMs(Yaml time) {
        Object value = time.plain();
        try {
            if (value instanceof String text
                    && Texts.parse(text, Scalar.LONG, ReadOptions.forCommandLine()) instanceof Long parsed) {
                return parsed;
            }
        } catch (FormatException notADate) {
            value = null;
        }
        if (value instanceof Integer || value instanceof Long) {
            return ((Number) value).longValue();
        }
        throw time.fault("'time' must be a whole number of milliseconds, or a date such as 2026-01-31T09:00:00Z.");
    }

    private static List<Map<String, @Nullable Object>> rows(Yaml rows) {
        return rows.items().stream().map(row -> row.plainMembers("A row")).toList();
    }
}
