package dev.weir.plan.partition;

import dev.weir.plan.Action;
import dev.weir.plan.Body;
import dev.weir.plan.Grouping;
import dev.weir.plan.ModulePlan;
import dev.weir.plan.Nodes;
import dev.weir.plan.Source;
import dev.weir.plan.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A {@link Stage} while it takes in units. Each one may narrow its keys, but never to none. */
final class StageBuilder {
    private final Streams streams;
    private final boolean single;
    private final List<Statement> statements = new ArrayList<>();
    private final Set<String> read = new LinkedHashSet<>();
    private final Map<String, List<Statement>> feeders = new HashMap<>();
    private List<Map<String, KeyPath>> keys = Keying.ANY.keys();

    StageBuilder(Streams streams, boolean single) {
        this.streams = streams;
        this.single = single;
    }

    List<Statement> statements() {
        return statements;
    }

    /** The ways in which the stage can still be keyed. */
    List<Map<String, KeyPath>> keys() {
        return keys;
    }

    boolean feeds(String stream) {
        return feeders.containsKey(stream);
    }

    /** Whether the unit's events are here already, so that taking it in saves a shuffle. */
    boolean suits(Unit unit) {
        Set<String> wanted = streams.readBy(unit.statements());
        if (single && unit.keying().isPossible()) {
            return unit.keying().equals(Keying.ANY) && feeders.keySet().containsAll(wanted);
        }
        return single != unit.keying().isPossible()
                && wanted.stream().anyMatch(stream -> read.contains(stream) || feeds(stream));
    }

    /** Takes a unit in, unless it has no key in common with the stage. */
    boolean add(Unit unit) {
        List<Map<String, KeyPath>> common = single ? keys : commonKeys(unit);
        if (common.isEmpty()) {
            return false;
        }
        keys = common;
        for (Statement statement : unit.statements()) {
            statements.add(statement);
            read.addAll(streams.readBy(statement));
            streams.fedBy(statement)
                    .forEach(fed -> feeders.computeIfAbsent(fed, key -> new ArrayList<>())
                            .add(statement));
        }
        return true;
    }

    private List<Map<String, KeyPath>> commonKeys(Unit unit) {
        Set<Map<String, KeyPath>> common = new LinkedHashSet<>();
        for (Map<String, KeyPath> ours : keys) {
            for (Map<String, KeyPath> theirs : unit.keying().keys()) {
                Map<String, KeyPath> both = new HashMap<>(ours);
                if (theirs.entrySet().stream().allMatch(need -> require(both, need.getKey(), need.getValue(), unit))) {
                    common.add(both);
                }
            }
        }
        return List.copyOf(common);
    }

    /** Keys a stream by a property. Whatever feeds it within the stage must have copied that from its own key. */
    private boolean require(Map<String, KeyPath> key, String type, KeyPath path, Unit joining) {
        for (String stream : streams.withSubtypes(type)) {
            KeyPath before = key.putIfAbsent(stream, path);
            if (before != null && !before.equals(path)) {
                return false;
            }
            List<Statement> unchecked = new ArrayList<>();
            if (before == null) {
                unchecked.addAll(feeders.getOrDefault(stream, List.of()));
                joining.statements().stream()
                        .filter(statement -> streams.fedBy(statement).contains(stream))
                        .forEach(unchecked::add);
            }
            if (!unchecked.stream().allMatch(feeder -> copiesKey(key, feeder, stream, path, joining))) {
                return false;
            }
        }
        return true;
    }

    private boolean copiesKey(Map<String, KeyPath> key, Statement feeder, String stream, KeyPath path, Unit joining) {
        List<@Nullable Term> origins = new ArrayList<>();
        if (feeder.body() instanceof Body.Select select
                && select.selection().grouping().equals(Grouping.PLAIN)) {
            origins.add(new Origins(select).inEveryRow(select.selection().row(), path.names()));
        } else if (feeder.body() instanceof Body.On on && on.action() instanceof Action.Split split) {
            split.inserts().stream()
                    .filter(insert -> insert.target().equals(stream))
                    .forEach(insert -> origins.add(Origins.read(insert.row(), path.names())));
        }
        List<Source.Events> sources = Nodes.find(feeder.body(), Source.Events.class);
        return !origins.isEmpty()
                && origins.stream()
                        .allMatch(origin -> origin != null
                                && sources.stream()
                                        .filter(events -> events.slot() == origin.slot())
                                        .anyMatch(events ->
                                                require(key, events.type().name(), origin.path(), joining)));
    }

    /** The first keyed stream and its key, or else what kind of stage it is and what it reads first. */
    String describe() {
        return read.stream()
                .filter(stream -> !keyOf(stream).isEmpty())
                .map(stream -> stream + " by " + Partitioning.spell(keyOf(stream)))
                .findFirst()
                .orElse((read.isEmpty() ? "timers" : read.iterator().next())
                        + (single ? " in one task" : " by any key"));
    }

    private List<KeyPath> keyOf(String stream) {
        return keys.stream()
                .map(key -> key.get(stream))
                .filter(Objects::nonNull)
                .toList();
    }

    Stage build(String name, ModulePlan module) {
        Map<String, List<KeyPath>> inputs = new LinkedHashMap<>();
        read.forEach(stream -> inputs.put(stream, keyOf(stream)));
        Map<String, List<Object>> pins = new HashMap<>();
        for (Statement statement : statements) {
            Pins filters = new Pins(statement);
            List<Object> values = keys.stream()
                    .map(key -> filters.valueOf(key::get))
                    .filter(Objects::nonNull)
                    .toList();
            if (statement.context() == null
                    && !(statement.body() instanceof Body.CreateContext)
                    && values.size() == keys.size()) {
                pins.put(statement.name(), values);
            }
        }
        return new Stage(name, single, module, Collections.unmodifiableMap(inputs), Map.copyOf(pins));
    }
}
