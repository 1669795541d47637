package dev.weir.engine.pattern;

import dev.weir.plan.Pattern;

/** {@code or}: over as soon as one operand has matched for the last time. */
final class OrState extends ParallelState {
    OrState(Pattern.Or plan, PatternRunner runner, Parent parent, Match begin) {
        super(plan.children(), runner, parent, begin);
    }

    @Override
    public void onMatch(State attempt, Match match, boolean ended) {
        if (ended) {
            quit();
        }
        parent.onMatch(this, match, ended);
    }

    @Override
    public void onFailure(State attempt) {
        int operand = operandOf(attempt);
        if (operand >= 0) {
            attempts[operand] = null;
            if (children().isEmpty()) {
                parent.onFailure(this);
            }
        }
    }
}
