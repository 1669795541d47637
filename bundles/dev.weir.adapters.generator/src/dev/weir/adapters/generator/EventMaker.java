package dev.weir.adapters.generator;

import dev.weir.api.EventType;
import dev.weir.api.RowWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/** Fills rows of one type with made-up values. */
public final class EventMaker {
    private final List<MadeUp> columns;

    private EventMaker(List<MadeUp> columns) {
        this.columns = columns;
    }

    /** @param wishes such as {@code symbol: ACME, BOLT; price: 90..110} */
    public static List<EventMaker> of(List<EventType> types, String wishes, RandomGenerator random) {
        return of(types, wishes, random, 0);
    }

    /** @param madeBefore how many events the types have had in turn, from which their sequences count on */
    static List<EventMaker> of(List<EventType> types, String wishes, RandomGenerator random, long madeBefore) {
        Map<String, String> byProperty = parse(wishes);
        for (String name : byProperty.keySet()) {
            if (types.stream().allMatch(type -> type.indexOf(name) < 0)) {
                throw new IllegalArgumentException("there is no property '" + name + "' in " + types + ".");
            }
        }
        List<EventMaker> makers = new ArrayList<>();
        for (EventType type : types) {
            long counted = Math.ceilDiv(madeBefore - makers.size(), types.size());
            makers.add(new EventMaker(type.properties().stream()
                    .map(property -> byProperty.get(property.name()) instanceof String wish
                            ? MadeUp.wished(property, wish, random, counted)
                            : MadeUp.plausible(property, random, counted))
                    .toList()));
        }
        return makers;
    }

    private static Map<String, String> parse(String wishes) {
        Map<String, String> byProperty = new LinkedHashMap<>();
        for (String wish : wishes.split(";", -1)) {
            String[] halves = wish.split(":", 2);
            if (halves.length == 2 && !halves[1].isBlank()) {
                byProperty.put(halves[0].strip(), halves[1].strip());
            } else if (!wish.isBlank()) {
                throw new IllegalArgumentException("'" + wish.strip() + "' is not like 'price: 90..110'.");
            }
        }
        return byProperty;
    }

    public void fill(RowWriter row) {
        for (int column = 0; column < columns.size(); column++) {
            row.set(column, columns.get(column).next());
        }
    }
}
