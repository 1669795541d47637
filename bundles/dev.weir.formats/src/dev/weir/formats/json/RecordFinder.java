package dev.weir.formats.json;

import static dev.weir.formats.FormatException.quote;

import dev.weir.api.EventType;
import dev.weir.formats.FormatException;
import dev.weir.formats.ReadOption;
import dev.weir.formats.ReadOptions;
import dev.weir.formats.value.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Tells an object that is an event from one that wraps a list of events, as GeoJSON and most web APIs do. */
final class RecordFinder {
    /** A list of objects, and the keys that lead to it. */
    record Wrapped(String path, List<?> records) {}

    private RecordFinder() {}

    /** The list whose objects suit the type better than the outer object does, or null. */
    static @Nullable Wrapped suiting(EventType type, Map<?, ?> outer) {
        int outerMatches = matches(type, outer);
        return lists(outer).stream()
                .filter(list -> Names.matches(type, List.of(list.path().split("\\.", -1)[0])) == 0)
                .filter(list -> matches(type, list.records().getFirst()) > outerMatches)
                .max(Comparator.comparingInt(
                        list -> matches(type, list.records().getFirst())))
                .orElse(null);
    }

    /** The only list of objects, or null if there is none. */
    static @Nullable Wrapped only(Map<?, ?> outer, ReadOptions options) {
        List<Wrapped> lists = lists(outer);
        if (lists.size() > 1) {
            String keys =
                    lists.stream().map(list -> quote(list.path())).limit(10).collect(Collectors.joining(", "));
            throw FormatException.badInput("there are lists of records under " + keys + ". Choose one with "
                    + options.spell(ReadOption.RECORDS, "KEY") + ".");
        }
        return lists.isEmpty() ? null : lists.getFirst();
    }

    private static int matches(EventType type, @Nullable Object record) {
        List<Object> names = new ArrayList<>();
        if (record instanceof Map<?, ?> members) {
            members.forEach((name, value) -> {
                names.add(name);
                if (value instanceof Map<?, ?> inner) {
                    names.addAll(inner.keySet());
                    inner.keySet().forEach(key -> names.add(name + "_" + key));
                }
            });
        }
        return Names.matches(type, names);
    }

    private static List<Wrapped> lists(Map<?, ?> object) {
        List<Wrapped> found = new ArrayList<>();
        object.forEach((name, value) -> {
            if (value instanceof List<?> items && !items.isEmpty() && items.getFirst() instanceof Map) {
                found.add(new Wrapped(String.valueOf(name), items));
            } else if (value instanceof Map<?, ?> inner) {
                lists(inner).forEach(list -> found.add(new Wrapped(name + "." + list.path(), list.records())));
            }
        });
        return found;
    }
}
