package dev.weir.naive;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A statement that knows its own answers. */
interface Rule {
    String epl();

    /** Adds what comes out when one event arrives or the clock ticks once. */
    void step(History before, History after, Output output);

    static String columns(List<String> expressions) {
        return IntStream.range(0, expressions.size())
                .mapToObj(i -> expressions.get(i) + " as c" + i)
                .collect(Collectors.joining(", "));
    }
}
