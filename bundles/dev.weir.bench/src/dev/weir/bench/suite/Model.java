package dev.weir.bench.suite;

import dev.weir.api.Row;
import dev.weir.bench.inside.Checksum;
import java.util.List;

/** What a benchmark's rules should put out, worked out in plain Java. */
@FunctionalInterface
public interface Model {
    /** @param number how many events its connection had sent before */
    void on(Row event, long number, Checksum results);

    /** Takes so many events of one connection, which sends a lap again and again. */
    default Checksum over(List<Row> lap, long events) {
        Row[] rows = lap.toArray(Row[]::new);
        Checksum results = new Checksum();
        int place = 0;
        for (long number = 0; number < events; number++) {
            on(rows[place], number, results);
            place = place + 1 == rows.length ? 0 : place + 1;
        }
        return results;
    }
}
