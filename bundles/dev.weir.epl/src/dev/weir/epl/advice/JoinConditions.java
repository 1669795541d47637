package dev.weir.epl.advice;

import dev.weir.epl.ast.EventFilter;
import dev.weir.epl.ast.StreamSpec;
import dev.weir.plan.Access;
import dev.weir.plan.Expr;
import dev.weir.plan.Exprs;
import dev.weir.plan.Source;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Joins that pair every row with every other, or that have to try to. */
final class JoinConditions {
    private JoinConditions() {}

    static void inspect(Query query) {
        var streams = query.plan().streams();
        List<Integer> large = IntStream.range(0, streams.size())
                .filter(i -> !streams.get(i).isLookup() && !holdsOneRow(streams.get(i)))
                .boxed()
                .toList();
        if (large.size() < 2) {
            return;
        }
        List<Expr> conditions = Stream.concat(
                        Exprs.conjuncts(query.plan().where()).stream(),
                        query.plan().joins().stream().flatMap(join -> Exprs.conjuncts(join.on()).stream()))
                .toList();
        int first = streams.get(large.getFirst()).slot();
        Set<Integer> related = reachable(first, conditions, query);
        Set<Integer> indexed = reachable(
                first, conditions.stream().filter(JoinConditions::isIndexable).toList(), query);
        for (int i : large) {
            StreamSpec spec = query.specs().get(i);
            String pair = name(query.specs().get(large.getFirst())) + " and " + name(spec);
            if (!related.contains(streams.get(i).slot())) {
                query.subject()
                        .report(
                                AdviceCode.JOIN_WITHOUT_CONDITION,
                                spec.getSource(),
                                "No condition relates " + pair
                                        + ", so every row of one is paired with every row of the other."
                                        + " Compare their keys in where.");
            } else if (!indexed.contains(streams.get(i).slot())) {
                query.subject()
                        .report(
                                AdviceCode.JOIN_WITHOUT_INDEX,
                                spec.getSource(),
                                "No index fits what relates " + pair
                                        + ", so each event is tested against all the rows that the other"
                                        + " holds. Compare a property of each with = or <, outside any 'or'.");
            }
        }
    }

    private static String name(StreamSpec spec) {
        if (spec.getName() != null) {
            return spec.getName();
        }
        return spec.getSource() instanceof EventFilter filter ? filter.getType() : "the other stream";
    }

    private static boolean holdsOneRow(dev.weir.plan.Stream stream) {
        boolean isTimer = stream.source() instanceof Source.Matches matches
                && matches.tagSlots().isEmpty();
        return isTimer
                || stream.windows().groupBy().isEmpty()
                        && (stream.stage() instanceof dev.weir.plan.Stream.Statistics
                                || stream.windows().stack().stream().anyMatch(Plans::holdsOneEvent));
    }

    private static boolean isIndexable(Expr condition) {
        return Plans.slots(condition).stream().anyMatch(slot -> {
            BitSet unfilled = new BitSet();
            unfilled.set(slot);
            return !Access.forLookup(List.of(condition), slot, unfilled).isScan();
        });
    }

    /** The streams that a chain of these conditions ties to the one in this slot. */
    private static Set<Integer> reachable(int slot, List<Expr> conditions, Query query) {
        Set<Integer> reached = new HashSet<>(Set.of(slot));
        boolean grew = true;
        while (grew) {
            grew = false;
            for (Expr condition : conditions) {
                Set<Integer> slots = new HashSet<>(Plans.slots(condition));
                slots.retainAll(query.streamSlots());
                grew |= !Collections.disjoint(slots, reached) && reached.addAll(slots);
            }
        }
        return reached;
    }
}
