package dev.weir.engine.eval;

import dev.weir.engine.rows.Sequences;
import dev.weir.plan.Expr;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * {@code any}, {@code all} and {@code in} over candidates that are many, or are arrays and subqueries. Null follows Esper
 * rather than SQL in two places: {@code > any} is false once any candidate could be compared, and {@code > all} over a
 * written list is null at its first null.
 */
public final class Quantifier implements Evaluator {
    private final Expr.Comparison.Operator operator;
    private final boolean all;
    private final boolean ordering;
    private final boolean stopsAtNull;
    private final Evaluator value;
    private final List<Evaluator> lists;
    private final Set<@Nullable Object> constants;

    /**
     * @param lists each gives an array, collection or map of candidates
     * @param constants more candidates, for {@code in} and {@code not in} only, which equal the value exactly if at all
     */
    public Quantifier(Expr.Quantified plan, Evaluator value, List<Evaluator> lists, Set<@Nullable Object> constants) {
        this.operator = plan.operator();
        this.all = plan.all();
        this.ordering = operator != Expr.Comparison.Operator.EQUAL && operator != Expr.Comparison.Operator.NOT_EQUAL;
        this.stopsAtNull = ordering
                && all
                && plan.candidates().stream()
                        .allMatch(item -> item.type().equals(plan.value().type()));
        this.value = value;
        this.lists = lists;
        this.constants = constants;
    }

    @Override
    public @Nullable Object get(Frame frame) {
        Object left = value.get(frame);
        if (left != null && constants.contains(left)) {
            return !all;
        }
        boolean unknown = left == null ? !constants.isEmpty() : constants.contains(null);
        boolean compared = false;
        for (Evaluator list : lists) {
            Object candidates = list.get(frame);
            if (candidates == null) {
                unknown |= left == null;
                continue;
            }
            for (Object candidate : Sequences.view(candidates)) {
                if (left == null || candidate == null) {
                    if (stopsAtNull) {
                        return null;
                    }
                    unknown = true;
                } else if (Values.holds(operator, left, candidate) != all) {
                    return !all;
                } else {
                    compared = true;
                }
            }
        }
        return unknown && !(ordering && !all && compared) ? null : all;
    }
}
