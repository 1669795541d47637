package dev.weir.bench.suite;

import dev.weir.api.Row;
import dev.weir.bench.inside.Checksum;

/** What a benchmark's rules should put out, worked out in plain Java. */
@FunctionalInterface
public interface Model {
    /** @param number how many events its connection had sent before */
    void on(Row event, long number, Checksum results);
}
