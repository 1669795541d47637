package dev.weir.network;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.RowWriter;
import dev.weir.engine.Rows;
import dev.weir.network.journal.Entry;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a record's events come into a graph. They may have been recorded under another version, whose nodes had
 * other names and whose types had other properties. One thread at a time.
 */
final class RecordedEntrances {
    private final Graph graph;
    private final Map<Origin, Optional<Way>> ways = new HashMap<>();
    private Entry.@Nullable Events lastRecord;
    private @Nullable EventType lastType;
    private @Nullable Way lastWay;

    private record Origin(String node, EventType type, boolean isAnswer) {}

    /** @param converted null if the events fit as they are */
    private record Way(
            Entrances.Entrance entrance, @Nullable RowWriter converted) {}

    RecordedEntrances(Graph graph) {
        this.graph = graph;
    }

    /** @throws IllegalArgumentException if the graph cannot take the event */
    void send(Passage passage, Entry.Events record, Row event, long startNs) {
        if (record != lastRecord || event.type() != lastType) {
            lastRecord = record;
            lastType = event.type();
            lastWay = ways.computeIfAbsent(new Origin(record.node(), event.type(), record.causedBy() > 0), this::find)
                    .orElse(null);
        }
        Way way = lastWay;
        if (way == null) {
            return;
        }
        if (way.converted != null) {
            way.converted.fill(event.toMap());
        }
        passage.start(way.entrance.source(), startNs);
        way.entrance.exit().send(passage, way.converted == null ? event : way.converted);
    }

    private Optional<Way> find(Origin origin) {
        String name = origin.type.name();
        Optional<Entrances.Entrance> entrance = graph.find(origin.node)
                .flatMap(node -> node.entrances().stream()
                        .filter(exit -> exit.type().name().equals(name))
                        .map(exit -> new Entrances.Entrance(node.station, exit))
                        .findFirst())
                // What a POJO that has gone made of other events is no input of its own.
                .or(() -> origin.isAnswer ? Optional.empty() : graph.entrances().find(name));
        if (entrance.isEmpty()) {
            graph.site()
                    .faults
                    .warn(
                            "This version has no way in for the events of type %s that came from %s, so it leaves them out."
                                    .formatted(name, origin.node));
        }
        return entrance.map(found -> new Way(
                found,
                found.exit().type().equals(origin.type)
                        ? null
                        : Rows.writer(found.exit().type(), graph.release().classes())));
    }
}
