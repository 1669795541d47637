package dev.weir.engine.eval;

import dev.weir.plan.Expr;
import org.jspecify.annotations.Nullable;

/**
 * {@code value in (select …)} for text and whole numbers, which the subquery may answer from an index.
 *
 * @param subquery its position in the frame
 */
public record InSubquery(Evaluator value, int subquery, boolean negated) implements Evaluator {
    @Override
    public @Nullable Object get(Frame frame) {
        Object wanted = value.get(frame);
        boolean unknown = false;
        for (Object candidate : frame.subqueries[subquery].candidatesFor(wanted)) {
            if (wanted == null || candidate == null) {
                unknown = true;
            } else if (Values.holds(Expr.Comparison.Operator.EQUAL, wanted, candidate)) {
                return !negated;
            }
        }
        return unknown ? null : negated;
    }
}
