package dev.weir.plan.partition;

import dev.weir.plan.Body;
import dev.weir.plan.Expr;
import dev.weir.plan.Join;
import dev.weir.plan.Nodes;
import dev.weir.plan.Source;
import dev.weir.plan.Stream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds the keys of a {@code select}. Each property of its first source that it mentions is a guess. Equalities carry
 * the guess to the other sources, and {@link SelectProof} judges it.
 */
final class SelectKeys {
    private record Link(Term from, Term to) {}

    private final Body.Select select;
    private final boolean keepsGroups;
    private final Origins origins;
    private final List<Source.Events> sources;
    private final List<Link> links = new ArrayList<>();

    private SelectKeys(Body.Select select, boolean keepsGroups) {
        this.select = select;
        this.keepsGroups = keepsGroups;
        origins = new Origins(select);
        sources = Nodes.find(select.streams(), Source.Events.class);
        for (Stream stream : select.streams()) {
            if (stream.source() instanceof Source.Matches matches) {
                Nodes.find(matches.pattern(), Source.Events.class).stream()
                        .flatMap(events -> Term.equalities(events.filter()).stream())
                        .forEach(equality -> link(Term.of(equality.left()), Term.of(equality.right())));
            }
        }
        select.joins().forEach(join -> linkBy(join.on()));
        if (select.joins().stream().allMatch(join -> join.kind() == Join.Kind.INNER)) {
            linkBy(select.where());
        }
    }

    static Keying of(Body.Select select, boolean keepsGroups) {
        return new SelectKeys(select, keepsGroups).find();
    }

    private void linkBy(@Nullable Expr condition) {
        Term.equalities(condition).forEach(equality -> link(origins.of(equality.left()), origins.of(equality.right())));
    }

    private void link(@Nullable Term from, @Nullable Term to) {
        if (from != null && to != null) {
            links.add(new Link(from, to));
        }
    }

    private Keying find() {
        if (sources.isEmpty()) {
            return Keying.none(Obstacle.NO_EVENTS);
        }
        List<Obstacle> obstacles = new ArrayList<>();
        new SelectProof(select, keepsGroups, origins, Map.of()).obstacle().ifPresent(obstacles::add);
        if (obstacles.isEmpty()) {
            return Keying.ANY;
        }
        List<Map<String, KeyPath>> keys = new ArrayList<>();
        for (Term guess : guesses()) {
            Map<Integer, KeyPath> bySlot = spread(guess);
            Optional<Obstacle> obstacle = new SelectProof(select, keepsGroups, origins, bySlot).obstacle();
            obstacle.ifPresentOrElse(
                    obstacles::add,
                    () -> byStream(bySlot).ifPresentOrElse(keys::add, () -> obstacles.add(Obstacle.TWO_KEYS)));
        }
        // The guess that got furthest tells best what to change.
        return keys.isEmpty()
                ? Keying.none(obstacles.stream().max(Comparator.naturalOrder()).orElseThrow())
                : Keying.by(keys);
    }

    private List<Term> guesses() {
        return Nodes.find(select, Expr.Field.class).stream()
                .map(field -> origins.of(field) instanceof Term traced ? traced : Term.of(field))
                .filter(Objects::nonNull)
                .filter(term -> term.slot() == sources.getFirst().slot())
                .distinct()
                .toList();
    }

    private Map<Integer, KeyPath> spread(Term guess) {
        Map<Integer, KeyPath> bySlot = new HashMap<>(Map.of(guess.slot(), guess.path()));
        for (int known = 0; known != bySlot.size(); ) {
            known = bySlot.size();
            for (Link link : links) {
                if (link.from().path().equals(bySlot.get(link.from().slot()))) {
                    bySlot.putIfAbsent(link.to().slot(), link.to().path());
                }
            }
        }
        return bySlot;
    }

    /** Empty if a stream would need two keys. */
    private Optional<Map<String, KeyPath>> byStream(Map<Integer, KeyPath> bySlot) {
        Map<String, KeyPath> key = new HashMap<>();
        for (Source.Events events : sources) {
            KeyPath path = bySlot.get(events.slot());
            if (path == null || !path.equals(key.computeIfAbsent(events.type().name(), name -> path))) {
                return Optional.empty();
            }
        }
        return Optional.of(key);
    }
}
