package dev.weir.formats.value;

import static dev.weir.formats.FormatException.quote;

import dev.weir.api.EventType;
import dev.weir.formats.FormatException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Finds the column that fills each property: by exact name, else in any letter case, else ignoring punctuation too. */
public final class ColumnMatcher {
    private static final List<UnaryOperator<String>> LOOSER_AND_LOOSER =
            List.of(name -> name, Names::identifier, name -> name.toLowerCase(Locale.ROOT), Names::key);

    private final EventType type;
    private List<String> lastNames = List.of();
    private int[] lastSources;

    public ColumnMatcher(EventType type) {
        this.type = type;
        this.lastSources = match(lastNames);
    }

    /** For each property, the index of its name, or -1. Records in a row nearly always have the same names. */
    public int[] sources(List<String> names) {
        if (!names.equals(lastNames)) {
            lastSources = match(names);
            lastNames = names;
        }
        return lastSources;
    }

    private int[] match(List<String> names) {
        int[] sources = new int[type.size()];
        Arrays.fill(sources, -1);
        boolean[] taken = new boolean[names.size()];
        int open = Math.min(sources.length, names.size());
        for (int round = 0; round < LOOSER_AND_LOOSER.size() && open > 0; round++) {
            UnaryOperator<String> spelling = LOOSER_AND_LOOSER.get(round);
            Map<String, List<Integer>> candidates = new HashMap<>();
            for (int index = 0; index < names.size(); index++) {
                if (!taken[index]) {
                    candidates
                            .computeIfAbsent(spelling.apply(names.get(index)), key -> new ArrayList<>())
                            .add(index);
                }
            }
            for (int column = 0; column < sources.length; column++) {
                String property = type.property(column).name();
                List<Integer> found = sources[column] < 0 ? candidates.remove(spelling.apply(property)) : null;
                if (found != null) {
                    sources[column] = only(found, names, property);
                    taken[sources[column]] = true;
                    open--;
                }
            }
        }
        return sources;
    }

    private static int only(List<Integer> found, List<String> names, String property) {
        if (found.size() > 1) {
            throw FormatException.badRecord("both " + quote(names.get(found.get(0))) + " and "
                    + quote(names.get(found.get(1))) + " could fill the property '" + property + "'. Rename one.");
        }
        return found.getFirst();
    }
}
