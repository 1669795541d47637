package dev.weir.network;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;

/** A processor's {@code late} stream: the events that came after its clock had passed their time. */
final class LateEvents {
    private final ProcessorNode processor;
    private final Map<EventType, Exit> exits = new LinkedHashMap<>();
    private final AtomicLong dropped = new AtomicLong();

    LateEvents(ProcessorNode processor) {
        this.processor = processor;
    }

    /** Only while the graph is being built. */
    Exit exit(EventType type) {
        return exits.computeIfAbsent(type, processor::newExit);
    }

    Collection<Exit> exits() {
        return exits.values();
    }

    void send(Passage passage, EventType type, Row event) {
        Exit exit = exits.get(type);
        if (exit != null) {
            passage.send(exit, event, null, false);
        } else if (dropped.getAndIncrement() == 0) {
            processor
                    .graph
                    .site()
                    .faults
                    .warn("%s dropped a late %s, and counts any more. Raise its maxDelay, or connect %1$s[late]."
                            .formatted(processor.name(), type.name()));
        }
    }

    /** How many there were that nothing is connected to take. */
    long dropped() {
        return dropped.get();
    }
}
