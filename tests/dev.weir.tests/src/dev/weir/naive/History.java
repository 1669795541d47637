package dev.weir.naive;

import java.util.List;
import java.util.stream.Stream;

/** Everything that has happened so far. */
record History(List<Event> events, long nowMs) {

    History plus(Event event) {
        return new History(Stream.concat(events.stream(), Stream.of(event)).toList(), nowMs);
    }

    History at(long laterMs) {
        return new History(events, laterMs);
    }

    List<Event> of(String type) {
        return events.stream().filter(event -> event.type().equals(type)).toList();
    }

    /** What is in {@code these} and not in {@code those}. */
    static <T> List<T> without(List<T> these, List<T> those) {
        return these.stream().filter(item -> !those.contains(item)).toList();
    }
}
