package dev.weir.engine.pattern;

import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.plan.Pattern;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An operator whose operands all start together. */
abstract class ParallelState extends State implements Parent {
    /** Null where an operand is over. */
    final @Nullable State[] attempts;

    private final List<Pattern> operands;

    ParallelState(List<Pattern> operands, PatternRunner runner, Parent parent, Match begin) {
        super(runner, parent, begin);
        this.operands = operands;
        attempts = new State[operands.size()];
    }

    @Override
    final void start() {
        Arrays.setAll(attempts, i -> runner.create(operands.get(i), this, begin));
        for (int i = 0; i < attempts.length; i++) {
            // An earlier operand may have settled the matter as it started.
            State attempt = attempts[i];
            if (attempt != null) {
                attempt.start();
            }
        }
    }

    /** The operand that this attempt is for; -1 if it is over. */
    final int operandOf(State attempt) {
        return Arrays.asList(attempts).indexOf(attempt);
    }

    @Override
    final void quit() {
        children().forEach(State::quit);
        Arrays.fill(attempts, null);
    }

    @Override
    final List<State> children() {
        return live(attempts);
    }

    @Override
    void save(StateWriter out) {
        for (State attempt : attempts) {
            save(attempt, out);
        }
    }

    @Override
    void restore(StateReader in) {
        Arrays.setAll(attempts, i -> runner.restore(operands.get(i), this, in));
    }
}
