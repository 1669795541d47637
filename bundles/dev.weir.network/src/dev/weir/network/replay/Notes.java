package dev.weir.network.replay;

import dev.weir.engine.RuleException;
import dev.weir.engine.StatementFailure;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What makes a replay's result less than certain. Each thing is said once, with how often it happened. One thread. */
final class Notes {
    private static final int MAX_NOTES = 20;
    private static final int MAX_LENGTH = 500;

    private final Map<Object, Note> notes = new LinkedHashMap<>();
    private boolean overflowed;

    private static final class Note {
        final String text;
        long times;

        Note(String text) {
            this.text = text.length() <= MAX_LENGTH ? text : text.substring(0, MAX_LENGTH) + "…";
        }

        @Override
        public String toString() {
            return times == 1 ? text : String.format(Locale.ROOT, "%s (%,d times)", text, times);
        }
    }

    /** The notes of the deployed rules, or of the new ones. */
    record Side(Notes all, String rules) {
        void failed(String where, Throwable failure) {
            boolean explained = failure instanceof StatementFailure
                    || failure instanceof RuleException
                    || failure instanceof IllegalArgumentException;
            all.add(
                    List.of(rules, "failed", where),
                    () -> "In the %s rules: %s".formatted(rules, explained ? failure.getMessage() : failure));
        }

        void unread(String node, String type) {
            all.add(
                    List.of(rules, "unread", node, type),
                    () -> "The %s rules have no way in for the %s events from %s.".formatted(rules, type, node));
        }

        void askedToday(String database) {
            all.add(
                    List.of(rules, "asked", database),
                    () -> "The journal has no answer to a look-up of the %s rules, so '%s' was asked as it is today."
                            .formatted(rules, database));
        }

        void unfit(String query) {
            all.add(
                    List.of(rules, "unfit"),
                    () -> "A recorded query does not fit the %s rules, and was left out: %s".formatted(rules, query));
        }
    }

    Side of(String rules) {
        return new Side(this, rules);
    }

    void add(String text) {
        add(text, () -> text);
    }

    private void add(Object topic, Supplier<String> text) {
        if (notes.size() < MAX_NOTES || notes.containsKey(topic)) {
            notes.computeIfAbsent(topic, key -> new Note(text.get())).times++;
        } else {
            overflowed = true;
        }
    }

    List<String> texts() {
        return Stream.concat(
                        notes.values().stream().map(Note::toString),
                        overflowed ? Stream.of("Further notes are left out.") : Stream.empty())
                .toList();
    }
}
