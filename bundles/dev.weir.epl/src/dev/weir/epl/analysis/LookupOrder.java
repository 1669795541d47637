package dev.weir.epl.analysis;

import dev.weir.epl.EplCode;
import dev.weir.epl.ast.StreamSpec;
import dev.weir.plan.Expr;
import dev.weir.plan.Exprs;
import dev.weir.plan.Join;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Brings a join with look-ups into the form that plans have: the streams of events first, and then each look-up as an
 * inner or a left join. A look-up's rows never start a result, so it makes no difference whether they are optional.
 */
final class LookupOrder {
    private LookupOrder() {}

    /** The places of the items in the text, in the order of the plan. */
    static List<Integer> of(List<StreamSpec> specs) {
        return IntStream.range(0, specs.size())
                .boxed()
                .sorted(Comparator.comparing(i -> DatabaseLookups.isLookup(specs.get(i))))
                .toList();
    }

    /**
     * @param specs in the order of the text, as {@code written} is
     * @param slots of each of those
     */
    static List<Join> joins(List<StreamSpec> specs, List<Integer> slots, List<Join> written) {
        List<Integer> order = of(specs);
        if (order.equals(order.stream().sorted().toList())) {
            return IntStream.range(0, written.size())
                    .mapToObj(i -> DatabaseLookups.isLookup(specs.get(i + 1))
                            ? optionalIf(Join.Kind.LEFT, written.get(i))
                            : written.get(i))
                    .toList();
        }
        if (specs.size() == 2) {
            return List.of(optionalIf(Join.Kind.RIGHT, written.getFirst()));
        }
        if (written.stream().anyMatch(join -> join.kind() != Join.Kind.INNER)) {
            throw Rejection.of(
                    specs.stream().filter(DatabaseLookups::isLookup).findFirst().orElseThrow(),
                    EplCode.INVALID_LOOKUP,
                    "In an outer join of three or more, look-ups come after the streams of events. Move this one.");
        }
        return regrouped(specs, slots, written);
    }

    private static Join optionalIf(Join.Kind keepsEvents, Join join) {
        boolean optional = join.kind() == keepsEvents || join.kind() == Join.Kind.FULL;
        return new Join(optional ? Join.Kind.LEFT : Join.Kind.INNER, join.on());
    }

    /** Among inner joins, a condition may stand anywhere after the streams that it reads. */
    private static List<Join> regrouped(List<StreamSpec> specs, List<Integer> slots, List<Join> written) {
        BitSet lookups = new BitSet();
        IntStream.range(0, specs.size())
                .filter(i -> DatabaseLookups.isLookup(specs.get(i)))
                .forEach(i -> lookups.set(slots.get(i)));
        int lastOfEvents = written.size() - 1 - lookups.cardinality();
        Map<Integer, List<Expr>> byJoin = written.stream()
                .flatMap(join -> Exprs.conjuncts(join.on()).stream())
                .collect(Collectors.groupingBy(
                        condition -> Exprs.slots(condition).intersects(lookups) ? written.size() - 1 : lastOfEvents));
        List<Join> joins = new ArrayList<>(Collections.nCopies(written.size(), new Join(Join.Kind.INNER, null)));
        byJoin.forEach((place, conditions) -> joins.set(place, new Join(Join.Kind.INNER, Terms.and(conditions))));
        return List.copyOf(joins);
    }
}
