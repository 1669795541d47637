package dev.weir.plan.library;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The methods on collections. Each gives null for a null collection. */
public final class Lists {
    /** An item, and what a lambda gave for it. */
    public record Keyed(@Nullable Object item, @Nullable Object key) {
        /** As in Esper, only false keeps an item out; null does not. */
        boolean passes() {
            return !Boolean.FALSE.equals(key);
        }
    }

    @SuppressWarnings("unchecked")
    private static final Comparator<Keyed> BY_KEY = Comparator.comparing(
            keyed -> (Comparable<Object>) keyed.key(), Comparator.nullsFirst(Comparator.naturalOrder()));

    private Lists() {}

    public static Keyed keyed(@Nullable Object item, @Nullable Object key) {
        return new Keyed(item, key);
    }

    public static @Nullable List<?> nullIfEmpty(@Nullable List<?> items) {
        return items == null || items.isEmpty() ? null : items;
    }

    /** The items at every depth of nested lists and arrays, without nulls. Never null. */
    public static List<?> flatten(@Nullable Object nested) {
        List<?> items =
                nested instanceof Object[] array ? Arrays.asList(array) : nested instanceof List<?> list ? list : null;
        if (items == null) {
            return nested == null ? List.of() : List.of(nested);
        }
        return items.stream().flatMap(item -> flatten(item).stream()).toList();
    }

    public static @Nullable List<?> withoutNulls(@Nullable List<?> items) {
        return items == null ? null : items.stream().filter(Objects::nonNull).toList();
    }

    /** A copy with one item replaced. A null index changes nothing. */
    public static @Nullable List<?> withItem(@Nullable List<?> items, @Nullable Integer index, @Nullable Object item) {
        if (items == null || index == null) {
            return items;
        }
        List<@Nullable Object> copy = new ArrayList<>(items);
        copy.set(index, item);
        return copy;
    }

    /** A copy with one entry added or replaced. */
    public static @Nullable Map<?, ?> withEntry(@Nullable Map<?, ?> map, @Nullable String key, @Nullable Object value) {
        if (map == null || key == null) {
            return map;
        }
        Map<@Nullable Object, @Nullable Object> copy = new LinkedHashMap<>(map);
        copy.put(key, value);
        return copy;
    }

    public static @Nullable List<?> where(@Nullable List<Keyed> tested) {
        return tested == null
                ? null
                : items(tested.stream().filter(Keyed::passes).toList());
    }

    public static @Nullable List<?> takeWhile(@Nullable List<Keyed> tested) {
        return tested == null
                ? null
                : items(tested.stream().takeWhile(Keyed::passes).toList());
    }

    public static @Nullable Boolean anyOf(@Nullable List<?> results) {
        return results == null ? null : results.contains(Boolean.TRUE);
    }

    public static @Nullable Boolean allOf(@Nullable List<?> results) {
        return results == null ? null : results.stream().allMatch(Boolean.TRUE::equals);
    }

    public static @Nullable Object lastOf(@Nullable List<?> items) {
        return items == null || items.isEmpty() ? null : items.getLast();
    }

    public static @Nullable List<?> take(@Nullable List<?> items, int count) {
        return items == null ? null : items.stream().limit(Math.max(0, count)).toList();
    }

    public static @Nullable List<?> takeLast(@Nullable List<?> items, int count) {
        return items == null
                ? null
                : items.stream()
                        .skip(Math.max(0, items.size() - Math.max(0, count)))
                        .toList();
    }

    public static @Nullable List<?> reverse(@Nullable List<?> items) {
        return items == null ? null : new ArrayList<>(items.reversed());
    }

    public static @Nullable List<?> orderBy(@Nullable List<Keyed> keyed) {
        return keyed == null ? null : items(keyed.stream().sorted(BY_KEY).toList());
    }

    public static @Nullable List<?> orderByDesc(@Nullable List<Keyed> keyed) {
        return keyed == null
                ? null
                : items(keyed.stream().sorted(BY_KEY.reversed()).toList());
    }

    public static @Nullable Object minBy(@Nullable List<Keyed> keyed) {
        return first(keyed, BY_KEY);
    }

    public static @Nullable Object maxBy(@Nullable List<Keyed> keyed) {
        return first(keyed, BY_KEY.reversed());
    }

    public static @Nullable List<?> distinctOf(@Nullable List<Keyed> keyed) {
        Set<@Nullable Object> seen = new HashSet<>();
        return keyed == null
                ? null
                : items(keyed.stream().filter(each -> seen.add(each.key())).toList());
    }

    public static @Nullable Object mostFrequent(@Nullable List<?> values) {
        return maxBy(counted(values));
    }

    public static @Nullable Object leastFrequent(@Nullable List<?> values) {
        return minBy(counted(values));
    }

    public static @Nullable Map<?, ?> groupBy(@Nullable List<Keyed> keyed) {
        if (keyed == null) {
            return null;
        }
        Map<@Nullable Object, List<@Nullable Object>> groups = new LinkedHashMap<>();
        keyed.forEach(each ->
                groups.computeIfAbsent(each.key(), key -> new ArrayList<>()).add(each.item()));
        return groups;
    }

    public static @Nullable Map<?, ?> toMap(@Nullable List<Keyed> keyed) {
        if (keyed == null) {
            return null;
        }
        Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
        keyed.forEach(each -> map.put(each.key(), each.item()));
        return map;
    }

    public static @Nullable List<?> union(@Nullable List<?> items, @Nullable List<?> others) {
        return items == null || others == null
                ? items
                : Stream.concat(items.stream(), others.stream()).toList();
    }

    public static @Nullable List<?> intersect(@Nullable List<?> items, @Nullable List<?> others) {
        return items == null || others == null
                ? items
                : items.stream().filter(new HashSet<>(others)::contains).toList();
    }

    public static @Nullable List<?> except(@Nullable List<?> items, @Nullable List<?> others) {
        return items == null || others == null
                ? items
                : items.stream()
                        .filter(Predicate.not(new HashSet<>(others)::contains))
                        .toList();
    }

    public static @Nullable Boolean sequenceEqual(@Nullable List<?> items, @Nullable List<?> others) {
        return items == null ? null : items.equals(others);
    }

    private static List<?> items(List<Keyed> keyed) {
        List<@Nullable Object> items = new ArrayList<>(keyed.size());
        keyed.forEach(each -> items.add(each.item()));
        return items;
    }

    /** The earliest item wins a tie, and one with a null key never wins. */
    private static @Nullable Object first(@Nullable List<Keyed> keyed, Comparator<Keyed> order) {
        Keyed best = null;
        for (Keyed each : keyed == null ? List.<Keyed>of() : keyed) {
            if (each.key() != null && (best == null || order.compare(each, best) < 0)) {
                best = each;
            }
        }
        return best == null ? null : best.item();
    }

    private static List<Keyed> counted(@Nullable List<?> values) {
        Map<@Nullable Object, Integer> counts = new LinkedHashMap<>();
        if (values != null) {
            values.forEach(value -> counts.merge(value, 1, Integer::sum));
        }
        return counts.entrySet().stream()
                .map(entry -> new Keyed(entry.getKey(), entry.getValue()))
                .toList();
    }
}
