package dev.weir.engine.eval;

import dev.weir.engine.rows.Sequences;
import dev.weir.plan.Expr;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code any}, {@code all} and {@code in} over candidates that are many, or are arrays and subqueries. */
public final class Quantifier implements Evaluator {
    private final Expr.Comparison.Operator operator;
    private final boolean all;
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
        for (Evaluator list : lists) {
            Object candidates = list.get(frame);
            if (candidates == null) {
                unknown |= left == null;
                continue;
            }
            for (Object candidate : Sequences.view(candidates)) {
                if (left == null || candidate == null) {
                    unknown = true;
                } else if (Values.holds(operator, left, candidate) != all) {
                    return !all;
                }
            }
        }
        return unknown ? null : all;
    }
}
