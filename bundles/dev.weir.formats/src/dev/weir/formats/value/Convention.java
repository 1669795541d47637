package dev.weir.formats.value;

import static dev.weir.formats.FormatException.quote;

import dev.weir.formats.FormatException;
import dev.weir.formats.ReadOption;
import dev.weir.formats.ReadOptions;
import dev.weir.formats.text.RawRecord;
import dev.weir.formats.value.Readings.Side;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Decides, for each column of one input, between two ways of writing. Text that can be read only one way needs no
 * decision. For other text the user's option decides, else the column's other values, else the other columns. If
 * nothing does, the input is refused: a guess could be wrong without anyone noticing.
 */
final class Convention<T> {
    /**
     * One such choice.
     *
     * @param values what the option calls the two sides
     * @param surveyLimit how many records are worth reading to find a proof
     */
    record Question(ReadOption option, List<String> values, String doubt, long surveyLimit) {}

    /** What to assume when a column proves nothing, given what the other columns prove. Null refuses. */
    @FunctionalInterface
    interface Fallback {
        @Nullable
        Side choose(Set<Side> provedElsewhere);
    }

    private final Question question;
    private final Function<String, Readings<T>> reader;
    private final ReadOptions options;
    private final Survey survey;
    private final @Nullable Side given;
    private final Map<String, Side> proved = new HashMap<>();
    private final Map<String, Side> decided = new HashMap<>();

    Convention(Question question, Function<String, Readings<T>> reader, ReadOptions options, Survey survey) {
        this.question = question;
        this.reader = reader;
        this.options = options;
        this.survey = survey;
        this.given = options.text(question.option())
                .map(word -> Side.values()[question.values().indexOf(word)])
                .orElse(null);
    }

    /** The text's meaning in this column, or null if it has none under either convention. */
    @Nullable
    T read(String column, String text, Fallback fallback) {
        Readings<T> readings = reader.apply(text);
        Side proof = readings.proves();
        if (proof == null && !readings.isAmbiguous()) {
            return readings.first();
        }
        Side side = given == null ? decided.get(column) : given;
        if (side == null && proof != null) {
            proved.putIfAbsent(column, proof);
            return readings.under(proof);
        }
        if (side == null) {
            side = decide(column, text, fallback);
            decided.put(column, side);
        }
        if (proof != null && proof != side) {
            throw FormatException.badRecord(
                    quote(text) + " needs " + spell(proof) + ", but the column is read as with " + spell(side) + ".");
        }
        return readings.under(side);
    }

    void forget() {
        proved.clear();
        decided.clear();
    }

    private Side decide(String column, String text, Fallback fallback) {
        Side side = proved.get(column);
        if (side == null) {
            Search search = new Search(Names.key(column));
            try {
                survey.visit(search);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            side = search.inColumn == null ? fallback.choose(search.elsewhere) : search.inColumn;
        }
        if (side == null) {
            throw FormatException.badInput(quote(text) + " is ambiguous: " + question.doubt() + ". Say which with "
                    + spell(Side.FIRST) + " or " + spell(Side.SECOND) + ".");
        }
        return side;
    }

    private String spell(Side side) {
        return options.spell(question.option(), question.values().get(side.ordinal()));
    }

    private final class Search implements Predicate<RawRecord> {
        private final String columnKey;
        private final Set<Side> elsewhere = EnumSet.noneOf(Side.class);
        private @Nullable Side inColumn;
        private long records;

        Search(String columnKey) {
            this.columnKey = columnKey;
        }

        @Override
        public boolean test(RawRecord record) {
            for (int i = 0; i < record.names().size(); i++) {
                examine(record.names().get(i), record.values().get(i));
            }
            return inColumn == null && ++records < question.surveyLimit();
        }

        private void examine(String name, @Nullable Object value) {
            if (value instanceof Map<?, ?> members) {
                members.forEach((key, member) -> examine(String.valueOf(key), member));
            } else if (value instanceof List<?> items) {
                items.forEach(item -> examine(name, item));
            } else if (value instanceof String text
                    && reader.apply(text.strip()).proves() instanceof Side proof) {
                if (Names.key(name).equals(columnKey)) {
                    inColumn = proof;
                } else {
                    elsewhere.add(proof);
                }
            }
        }
    }
}
