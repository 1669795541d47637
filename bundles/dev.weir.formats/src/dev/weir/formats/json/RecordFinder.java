package dev.weir.formats.json;

import static dev.weir.formats.FormatException.quote;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import dev.weir.api.EventType;
import dev.weir.formats.FormatException;
import dev.weir.formats.Limits;
import dev.weir.formats.ReadOption;
import dev.weir.formats.ReadOptions;
import dev.weir.formats.text.TextInput;
import dev.weir.formats.value.Names;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells an object that is an event from one that wraps a list of events, as GeoJSON and most web APIs do. It looks at
 * the input's first object without consuming it.
 */
record RecordFinder(
        TextInput input, ReadOptions options, @Nullable EventType type) {
    /** A list of objects: the keys that lead to it, and its first item. */
    private record Candidate(List<String> path, Map<?, ?> first) {}

    /** The keys that lead to the records; empty if the first object, which starts so far ahead, is itself one. */
    List<String> find(int start) throws IOException {
        try (JsonParser parser = JsonTree.FACTORY.createParser(input.lookAhead(start))) {
            try {
                parser.nextToken();
                if (!(JsonTree.read(parser, Limits.MAX_EVENT_SIZE) instanceof Map<?, ?> outer)) {
                    return List.of();
                }
                int end = start + (int) parser.currentLocation().getCharOffset();
                return type == null ? onlyList(outer, end) : listSuiting(type, outer);
            } catch (JsonProcessingException e) {
                // Too large for an event, so the list that it has run into holds the events. Other faults come again.
                boolean tooLarge = parser.currentLocation().getCharOffset() > Limits.MAX_EVENT_SIZE;
                return tooLarge ? outermostList(parser.getParsingContext()) : List.of();
            }
        }
    }

    private static List<String> outermostList(JsonStreamContext innermost) {
        List<String> path = new ArrayList<>();
        boolean inList = false;
        for (JsonStreamContext context = innermost; !context.inRoot(); context = context.getParent()) {
            if (context.inArray()) {
                inList = true;
                path.clear();
            } else if (inList) {
                path.addFirst(context.getCurrentName());
            }
        }
        return path;
    }

    /** The list whose objects suit the type better than the outer object does. */
    private static List<String> listSuiting(EventType type, Map<?, ?> outer) {
        int outerMatches = matches(type, outer);
        return candidates(List.of(), outer)
                .filter(list -> Names.matches(type, list.path().subList(0, 1)) == 0)
                .filter(list -> matches(type, list.first()) > outerMatches)
                .max(Comparator.comparingInt(list -> matches(type, list.first())))
                .map(Candidate::path)
                .orElse(List.of());
    }

    /** With no type to go by, an object is a wrapper only if nothing follows it. */
    private List<String> onlyList(Map<?, ?> outer, int end) throws IOException {
        List<List<String>> paths =
                candidates(List.of(), outer).map(Candidate::path).toList();
        if (paths.isEmpty() || isFollowed(end)) {
            return List.of();
        }
        if (paths.size() > 1) {
            String keys = paths.stream()
                    .map(path -> quote(String.join(".", path)))
                    .limit(10)
                    .collect(Collectors.joining(", "));
            throw FormatException.badInput("there are lists of records under " + keys + ". Choose one with "
                            + options.spell(ReadOption.RECORDS, "KEY") + ".")
                    .at(input.name());
        }
        return paths.getFirst();
    }

    private boolean isFollowed(int end) throws IOException {
        int next = end;
        while (next - end < Limits.MAX_EVENT_SIZE && isAtHand(next, end)) {
            if (!Character.isWhitespace(input.peek(next)) && input.peek(next) != ',') {
                return input.peek(next) == '{';
            }
            next++;
        }
        return false;
    }

    private boolean isAtHand(int ahead, int end) throws IOException {
        boolean inKnownLine = ahead > end && input.peek(ahead - 1) == ' ';
        return (inKnownLine || input.arrivesSoon(ahead)) && input.peek(ahead) >= 0;
    }

    private static int matches(EventType type, Map<?, ?> record) {
        List<Object> names = new ArrayList<>();
        record.forEach((name, value) -> {
            names.add(name);
            if (value instanceof Map<?, ?> inner) {
                names.addAll(inner.keySet());
                inner.keySet().forEach(key -> names.add(name + "_" + key));
            }
        });
        return Names.matches(type, names);
    }

    private static Stream<Candidate> candidates(List<String> above, Map<?, ?> object) {
        return object.entrySet().stream().flatMap(member -> {
            List<String> path = Stream.concat(above.stream(), Stream.of(String.valueOf(member.getKey())))
                    .toList();
            if (member.getValue() instanceof List<?> items
                    && !items.isEmpty()
                    && items.getFirst() instanceof Map<?, ?> first) {
                return Stream.of(new Candidate(path, first));
            }
            return member.getValue() instanceof Map<?, ?> inner ? candidates(path, inner) : Stream.empty();
        });
    }
}
