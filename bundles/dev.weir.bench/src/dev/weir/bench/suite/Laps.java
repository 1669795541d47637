package dev.weir.bench.suite;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.RowWriter;
import dev.weir.engine.Rows;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Makes up a benchmark's events, the same on each run. */
final class Laps {
    private static final int EVENTS = 100_000;

    /** Sets every column of an event. */
    @FunctionalInterface
    interface Filler {
        void fill(RowWriter event, int index, RandomGenerator random);
    }

    private Laps() {}

    static List<Row> of(EventType type, Filler filler) {
        RandomGenerator random = new SplittableRandom(1);
        RowWriter event = Rows.writer(type);
        return IntStream.range(0, EVENTS)
                .mapToObj(index -> {
                    filler.fill(event, index, random);
                    return event.retain();
                })
                .toList();
    }

    /** A multiple of 1/64, so that sums are exact whatever the order of adding and removing. */
    static double exactPrice(RandomGenerator random) {
        return 10 + random.nextInt(90 * 64) / 64.0;
    }

    static String schema(EventType type) {
        return type.properties().stream()
                .map(property -> property.name() + " " + property.type())
                .collect(Collectors.joining(", ", "create schema " + type.name() + "(", ");\n"));
    }
}
