package dev.weir.engine.pattern;

import dev.weir.plan.Expr;
import dev.weir.plan.Pattern;

/** {@code while}: fails at the first match for which its condition is false. */
final class WhileState extends WrapperState {
    private final Expr condition;

    WhileState(Pattern.While plan, PatternRunner runner, Parent parent, Match begin) {
        super(plan.child(), runner, parent, begin);
        condition = plan.condition();
    }

    @Override
    public void onMatch(State attempt, Match match, boolean ended) {
        if (!isRunning()) {
            return;
        }
        runner.bind(match);
        Object holds = runner.scope.evaluate(condition);
        if (Boolean.FALSE.equals(holds)) {
            fail();
            return;
        }
        if (ended) {
            quit();
        }
        if (holds != null) {
            parent.onMatch(this, match, ended);
        }
    }

    @Override
    public void onFailure(State attempt) {
        fail();
    }
}
