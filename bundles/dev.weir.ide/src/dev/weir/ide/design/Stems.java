package dev.weir.ide.design;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Shortens the names of rules that were written by the hundred, such as {@code big_move_AAPL, big_move_IBM, …}. */
public final class Stems {
    private static final Pattern LAST_PART = Pattern.compile("(?<=.)([-_ .][^-_ .]*|\\d+)$");
    private static final int FEWEST_IN_A_FAMILY = 4;

    private Stems() {}

    /** A name less its last part or number: {@code big_move} for {@code big_move_AAPL}. */
    public static String of(String name) {
        return LAST_PART.matcher(name).replaceFirst("");
    }

    /** The names, with each large family of them given as its stem and an asterisk. */
    public static List<String> summarize(List<String> names) {
        return names.stream()
                .collect(Collectors.groupingBy(Stems::of, LinkedHashMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .flatMap(family -> (family.getValue().size() < FEWEST_IN_A_FAMILY
                                ? family.getValue()
                                : List.of(family.getKey() + "*"))
                        .stream())
                .toList();
    }
}
