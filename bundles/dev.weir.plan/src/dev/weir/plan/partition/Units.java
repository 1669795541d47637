package dev.weir.plan.partition;

import dev.weir.plan.Body;
import dev.weir.plan.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Gathers statements into {@link Unit}s, and orders those so that each comes after all that feed it. */
final class Units {
    private Units() {}

    /** Declarations and constant variables leave nothing to run, and are in no unit. */
    static List<Unit> of(List<Statement> statements, Ties ties, Streams streams) {
        List<Statement> running = statements.stream()
                .filter(statement -> !(statement.body() instanceof Body.Declaration) && !ties.isConstant(statement))
                .toList();
        return inOrderOfFlow(tiedTogether(running, ties), streams);
    }

    private static List<Unit> tiedTogether(List<Statement> statements, Ties ties) {
        List<Set<Ties.Tie>> tiesOf = statements.stream().map(ties::of).toList();
        int[] leaders = IntStream.range(0, statements.size()).toArray();
        Map<Ties.Tie, Integer> firstWith = new HashMap<>();
        for (int i = 0; i < leaders.length; i++) {
            for (Ties.Tie tie : tiesOf.get(i)) {
                if (firstWith.putIfAbsent(tie, i) instanceof Integer first) {
                    leaders[leader(leaders, i)] = leader(leaders, first);
                }
            }
        }
        Map<Integer, List<Integer>> members = new LinkedHashMap<>();
        for (int i = 0; i < leaders.length; i++) {
            members.computeIfAbsent(leader(leaders, i), key -> new ArrayList<>())
                    .add(i);
        }
        List<Unit> units = new ArrayList<>();
        for (List<Integer> positions : members.values()) {
            Set<Ties.Tie> shared = new LinkedHashSet<>();
            positions.forEach(position -> shared.addAll(tiesOf.get(position)));
            units.add(Unit.of(positions.stream().map(statements::get).toList(), shared));
        }
        return units;
    }

    private static int leader(int[] leaders, int member) {
        int at = member;
        while (leaders[at] != at) {
            at = leaders[at];
        }
        return at;
    }

    /** Units that feed each other in a circle have no such order. They become one, with all that follows them. */
    private static List<Unit> inOrderOfFlow(List<Unit> units, Streams streams) {
        Map<String, Integer> feedersLeft = new HashMap<>();
        units.forEach(unit -> streams.fedBy(unit.statements()).forEach(fed -> feedersLeft.merge(fed, 1, Integer::sum)));
        List<Unit> ordered = new ArrayList<>();
        List<Unit> waiting = units;
        for (int placed = -1; placed != ordered.size(); ) {
            placed = ordered.size();
            List<Unit> still = new ArrayList<>();
            for (Unit unit : waiting) {
                Set<String> fed = new HashSet<>(streams.fedBy(unit.statements()));
                if (streams.readBy(unit.statements()).stream()
                        .allMatch(read -> feedersLeft.getOrDefault(read, 0) == (fed.contains(read) ? 1 : 0))) {
                    fed.forEach(stream -> feedersLeft.merge(stream, -1, Integer::sum));
                    ordered.add(unit);
                } else {
                    still.add(unit);
                }
            }
            waiting = still;
        }
        if (!waiting.isEmpty()) {
            ordered.add(new Unit(
                    waiting.stream().flatMap(unit -> unit.statements().stream()).toList(),
                    Keying.none("it is in or after a loop of statements that insert into each other's streams")));
        }
        return ordered;
    }
}
