package dev.weir.embed;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.RowListener;
import dev.weir.engine.Engine;
import dev.weir.engine.RestoreReport;
import dev.weir.epl.Spelling;
import dev.weir.plan.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A session's current engine, and what outlives it: listeners, traces and switches, which go by their statement's name.
 * Whoever has the {@link Turns turn} may call it.
 */
final class Deployment {
    private record Listening(String statement, RowListener listener) {}

    private final List<Listening> listeners = new ArrayList<>();
    private final Set<String> disabled = new HashSet<>();
    private final Map<String, Integer> traced = new HashMap<>();
    private final Map<String, Entrance> byName = new HashMap<>();
    private final Map<Class<?>, Entrance> byClass = new HashMap<>();
    private Rules rules;
    private Engine engine;

    Deployment(Rules rules, long nowMs) {
        this.rules = rules;
        this.engine = Engine.start(rules.plan(), rules.options(), nowMs);
    }

    Rules rules() {
        return rules;
    }

    Engine engine() {
        return engine;
    }

    RestoreReport replace(Rules newRules) {
        return restart(newRules, engine.save());
    }

    /** Moves to a new engine. Nothing changes until that has taken the snapshot. */
    RestoreReport restart(Rules newRules, byte[] snapshot) {
        Engine next = Engine.start(newRules.plan(), newRules.options(), engine.nowMs());
        RestoreReport report = next.restore(snapshot);
        Predicate<String> isGone =
                statement -> newRules.plan().statement(statement).isEmpty();
        listeners.removeIf(listening -> isGone.test(listening.statement()));
        disabled.removeIf(isGone);
        traced.keySet().removeIf(isGone);
        listeners.forEach(listening -> next.addListener(listening.statement(), listening.listener()));
        disabled.forEach(statement -> next.setEnabled(statement, false));
        traced.forEach(next::trace);
        rules = newRules;
        engine = next;
        byName.clear();
        byClass.clear();
        return report;
    }

    void addListener(String statement, RowListener listener) {
        engine.addListener(statement(statement).name(), listener);
        listeners.add(new Listening(statement, listener));
    }

    void removeListener(String statement, RowListener listener) {
        if (listeners.remove(new Listening(statement, listener))) {
            engine.removeListener(statement, listener);
        }
    }

    void setEnabled(String statement, boolean enabled) {
        engine.setEnabled(statement, enabled);
        if (enabled) {
            disabled.remove(statement);
        } else {
            disabled.add(statement);
        }
    }

    void trace(String statement, int recentEvents) {
        engine.trace(statement, recentEvents);
        traced.put(statement, recentEvents);
    }

    EventType outputType(String statement) {
        return Optional.ofNullable(statement(statement).outputType())
                .orElseThrow(() -> new IllegalArgumentException("Statement '" + statement + "' puts out no rows."));
    }

    Entrance entrance(String eventType) {
        Entrance entrance = byName.get(eventType);
        if (entrance == null) {
            List<String> names =
                    rules.eventTypes().stream().map(EventType::name).toList();
            if (!names.contains(eventType)) {
                throw unknown("event type", eventType, names);
            }
            entrance = new Entrance(engine.input(eventType), rules.classLoader());
            byName.put(eventType, entrance);
        }
        return entrance;
    }

    Entrance entrance(Object event) {
        if (event instanceof Row row) {
            return entrance(row.type().name());
        }
        return byClass.computeIfAbsent(event.getClass(), eventClass -> entrance(typeNameOf(eventClass)));
    }

    /** The first type made from the class or the nearest of its supertypes; else the schema named like the class. */
    private String typeNameOf(Class<?> eventClass) {
        if (Map.class.isAssignableFrom(eventClass)) {
            throw new IllegalArgumentException("A map does not tell its event type. Call send(eventType, map).");
        }
        List<Class<?>> candidates = new ArrayList<>(List.of(eventClass));
        for (int i = 0; i < candidates.size(); i++) {
            Class<?> candidate = candidates.get(i);
            for (EventType type : rules.eventTypes()) {
                if (candidate.getName().equals(type.javaClass())) {
                    return type.name();
                }
            }
            Optional.ofNullable(candidate.getSuperclass()).ifPresent(candidates::add);
            candidates.addAll(List.of(candidate.getInterfaces()));
        }
        return eventClass.getSimpleName();
    }

    private Statement statement(String name) {
        List<Statement> statements = rules.plan().statements();
        return rules.plan()
                .statement(name)
                .orElseThrow(() -> unknown(
                        "statement",
                        name,
                        statements.stream()
                                .filter(statement -> statement.outputType() != null)
                                .map(Statement::name)
                                .toList()));
    }

    static IllegalArgumentException unknown(String kind, String name, List<String> known) {
        String nearest = Spelling.nearest(name, known);
        String help = nearest != null
                ? " Did you mean '" + nearest + "'?"
                : known.isEmpty() ? "" : " The rules have " + Spelling.list(known, "and") + ".";
        return new IllegalArgumentException("There is no " + kind + " named '" + name + "'." + help);
    }
}
