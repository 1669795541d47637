package dev.weir.engine.pattern;

import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.plan.Pattern;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An operator with one operand, which it attempts once. */
abstract class WrapperState extends State implements Parent {
    private final Pattern operand;
    private @Nullable State attempt;

    WrapperState(Pattern operand, PatternRunner runner, Parent parent, Match begin) {
        super(runner, parent, begin);
        this.operand = operand;
    }

    @Override
    void start() {
        attempt = runner.create(operand, this, begin);
        attempt.start();
    }

    final boolean isRunning() {
        return attempt != null;
    }

    final void fail() {
        quit();
        parent.onFailure(this);
    }

    @Override
    void quit() {
        if (attempt != null) {
            attempt.quit();
        }
        attempt = null;
    }

    @Override
    final List<State> children() {
        return live(attempt);
    }

    @Override
    void save(StateWriter out) {
        save(attempt, out);
    }

    @Override
    void restore(StateReader in) {
        attempt = runner.restore(operand, this, in);
    }
}
