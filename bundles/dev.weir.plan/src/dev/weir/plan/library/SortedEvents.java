package dev.weir.plan.library;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The methods on {@code sorted(key)}, which look events up by that key. "Lower" and "higher" follow its order. */
public final class SortedEvents {
    private SortedEvents() {}

    /** The events with each key. Never null. */
    @SuppressWarnings("unchecked") // The analyzer has checked that keys have an order.
    public static NavigableMap<?, ?> byKey(@Nullable List<Lists.Keyed> keyed, boolean descending) {
        Comparator<Object> order = Comparator.nullsFirst((a, b) -> ((Comparable<Object>) a).compareTo(b));
        NavigableMap<@Nullable Object, List<@Nullable Object>> events =
                new TreeMap<>(descending ? order.reversed() : order);
        if (keyed != null) {
            keyed.forEach(each ->
                    events.computeIfAbsent(each.key(), key -> new ArrayList<>()).add(each.item()));
        }
        return events;
    }

    /** @param which first, last, get, lower, floor, ceiling or higher */
    public static @Nullable Object key(NavigableMap<Object, List<?>> events, String which, @Nullable Object near) {
        Map.Entry<Object, List<?>> entry = entry(events, which, near);
        return entry == null ? null : entry.getKey();
    }

    public static @Nullable List<?> events(NavigableMap<Object, List<?>> events, String which, @Nullable Object near) {
        Map.Entry<Object, List<?>> entry = entry(events, which, near);
        return entry == null ? null : entry.getValue();
    }

    public static NavigableMap<Object, List<?>> subMap(
            NavigableMap<Object, List<?>> events,
            @Nullable Object from,
            boolean fromIncluded,
            @Nullable Object to,
            boolean toIncluded) {
        boolean none = from == null
                || to == null
                || Objects.requireNonNull(events.comparator()).compare(from, to) > 0;
        return none ? new TreeMap<>() : new TreeMap<>(events.subMap(from, fromIncluded, to, toIncluded));
    }

    public static List<?> all(NavigableMap<Object, List<?>> events) {
        return events.values().stream().flatMap(List::stream).toList();
    }

    private static Map.@Nullable Entry<Object, List<?>> entry(
            NavigableMap<Object, List<?>> events, String which, @Nullable Object near) {
        if (near == null) {
            return which.equals("first") ? events.firstEntry() : which.equals("last") ? events.lastEntry() : null;
        }
        return switch (which) {
            case "lower" -> events.lowerEntry(near);
            case "floor" -> events.floorEntry(near);
            case "ceiling" -> events.ceilingEntry(near);
            case "higher" -> events.higherEntry(near);
            default -> events.containsKey(near) ? events.floorEntry(near) : null;
        };
    }
}
