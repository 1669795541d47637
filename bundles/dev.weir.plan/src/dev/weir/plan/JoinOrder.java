package dev.weir.plan;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** For a row that arrives on one stream of a join, the order in which to look up the others, and how. */
public final class JoinOrder {
    public record Step(int stream, Access access) {}

    private JoinOrder() {}

    /** For inner joins. Each step takes the stream that the rows found so far narrow down best. */
    public static List<Step> from(int first, Body.Select select) {
        List<Expr> conjuncts = new ArrayList<>(Exprs.conjuncts(select.where()));
        select.joins().forEach(join -> conjuncts.addAll(Exprs.conjuncts(join.on())));
        List<Integer> waiting =
                new ArrayList<>(IntStream.range(0, select.streams().size())
                        .filter(i -> i != first)
                        .boxed()
                        .toList());
        List<Step> steps = new ArrayList<>();
        while (!waiting.isEmpty()) {
            Step best = waiting.stream()
                    .map(stream -> new Step(stream, access(select, stream, conjuncts, waiting)))
                    .max(Comparator.comparingInt(
                            step -> 2 * step.access().equalities().size()
                                    + (step.access().range() == null ? 0 : 1)))
                    .orElseThrow();
            steps.add(best);
            waiting.remove(Integer.valueOf(best.stream()));
        }
        return steps;
    }

    /** How to look up a stream while the rows of the {@code unknown} streams are not at hand. */
    public static Access access(Body.Select select, int stream, List<Expr> conjuncts, Collection<Integer> unknown) {
        BitSet missing = new BitSet();
        unknown.forEach(other -> missing.set(select.streams().get(other).slot()));
        return Access.forLookup(conjuncts, select.streams().get(stream).slot(), missing);
    }
}
