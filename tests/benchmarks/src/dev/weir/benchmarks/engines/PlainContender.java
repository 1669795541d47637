package dev.weir.benchmarks.engines;

import dev.weir.benchmarks.Contender;
import dev.weir.benchmarks.events.Event;
import dev.weir.benchmarks.events.Pool;

/** A workload written by hand: one event object in, results straight to the sink. */
public interface PlainContender extends Contender {
    void on(Event event);

    @Override
    default void send(Pool pool, int from) {
        Event[] events = pool.events();
        for (int i = from; i < from + CHUNK; i++) {
            on(events[i]);
        }
    }
}
