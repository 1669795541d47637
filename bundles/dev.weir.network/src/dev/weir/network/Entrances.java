package dev.weir.network;

import dev.weir.api.EventType;
import dev.weir.latency.Station;
import dev.weir.plan.Body;
import dev.weir.plan.network.Flow;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Where events that are sent through the admin API come in: at the first adapter that emits their type, so that they
 * take the way of real ones, or else at every processor that knows the type.
 */
final class Entrances {
    /** The source that latency reports name for events sent straight to processors. */
    static final String DIRECT = "(sent)";

    private final Map<String, Entrance> byType = new LinkedHashMap<>();
    private final Map<String, List<Exit>> directByProcessor = new HashMap<>();
    private final Set<String> derived = new HashSet<>();
    private final Station direct;

    record Entrance(Station source, Exit exit) {}

    Entrances(Graph graph) {
        for (AdapterNode adapter : graph.nodes(AdapterNode.class)) {
            adapter.entrances()
                    .forEach(exit -> byType.putIfAbsent(exit.type().name(), new Entrance(adapter.station, exit)));
        }
        direct = new Station(graph.stationCount() - 1, DIRECT, "adapter", false);
        for (ProcessorNode processor : graph.nodes(ProcessorNode.class)) {
            for (EventType type : processor.plan().module().eventTypes()) {
                Entrance entrance = byType.computeIfAbsent(
                        type.name(), name -> new Entrance(direct, new Exit(DIRECT, type, graph.counters())));
                if (entrance.source == direct && canTake(processor, entrance.exit.type())) {
                    entrance.exit.connect(processor.receiver(new Flow(null, entrance.exit.type()), false));
                    directByProcessor
                            .computeIfAbsent(processor.name(), name -> new ArrayList<>())
                            .add(entrance.exit);
                }
            }
            processor.plan().module().statements().forEach(statement -> {
                if (statement.body() instanceof Body.Select select && select.into() != null) {
                    derived.add(select.into().target());
                }
            });
        }
    }

    private static boolean canTake(ProcessorNode processor, EventType type) {
        String key = processor.plan().partitionBy();
        return key == null || type.indexOf(key) >= 0;
    }

    /** Stands for the source of an event that came in at no node. */
    Station direct() {
        return direct;
    }

    Optional<Entrance> find(String type) {
        return Optional.ofNullable(byType.get(type));
    }

    Entrance of(String type) {
        Entrance entrance = byType.get(type);
        if (entrance == null) {
            String known = types().stream().map(EventType::name).collect(Collectors.joining(", "));
            throw new NetworkException("There is no event type '" + type + "'. The types are: " + known + ".");
        }
        return entrance;
    }

    /** The types worth offering: not the streams that the rules fill themselves. */
    List<EventType> types() {
        return byType.values().stream()
                .filter(entrance -> !entrance.source.name().equals(DIRECT)
                        || !derived.contains(entrance.exit.type().name()))
                .map(entrance -> entrance.exit.type())
                .toList();
    }

    List<Exit> directlyInto(String processor) {
        return directByProcessor.getOrDefault(processor, List.of());
    }
}
