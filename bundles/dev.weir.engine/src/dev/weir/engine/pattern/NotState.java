package dev.weir.engine.pattern;

import dev.weir.plan.Pattern;

/** {@code not}: holds from the start, and fails when its operand has matched for the last time. */
final class NotState extends WrapperState {
    NotState(Pattern.Not plan, PatternRunner runner, Parent parent, Match begin) {
        super(plan.child(), runner, parent, begin);
    }

    @Override
    void start() {
        super.start();
        parent.onMatch(this, begin, false);
    }

    @Override
    public void onMatch(State attempt, Match match, boolean ended) {
        if (ended) {
            fail();
        }
    }

    @Override
    public void onFailure(State attempt) {
        quit();
    }
}
