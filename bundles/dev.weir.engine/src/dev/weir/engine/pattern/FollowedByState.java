package dev.weir.engine.pattern;

import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.plan.Pattern;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code ->}: each match of one step starts an attempt at the next. */
final class FollowedByState extends State implements Parent {
    private final Pattern.FollowedBy plan;
    private final Map<State, Integer> stepOf = new LinkedHashMap<>(2);
    private final int[] attemptsAt;

    FollowedByState(Pattern.FollowedBy plan, PatternRunner runner, Parent parent, Match begin) {
        super(runner, parent, begin);
        this.plan = plan;
        attemptsAt = new int[plan.children().size()];
    }

    @Override
    void start() {
        add(runner.create(plan.children().getFirst(), this, begin), 0).start();
    }

    private State add(State attempt, int step) {
        stepOf.put(attempt, step);
        attemptsAt[step]++;
        return attempt;
    }

    private @Nullable Integer remove(State attempt) {
        Integer step = stepOf.remove(attempt);
        if (step != null) {
            attemptsAt[step]--;
        }
        return step;
    }

    @Override
    public void onMatch(State attempt, Match match, boolean ended) {
        Integer step = ended ? remove(attempt) : stepOf.get(attempt);
        if (step == null) {
            return;
        }
        if (step == attemptsAt.length - 1) {
            parent.onMatch(this, match, stepOf.isEmpty());
        } else if (!(runner.scope.evaluate(plan.limits().get(step)) instanceof Integer limit)
                || limit < 0
                || attemptsAt[step + 1] < limit) {
            add(runner.create(plan.children().get(step + 1), this, match), step + 1)
                    .start();
        }
    }

    @Override
    public void onFailure(State attempt) {
        if (remove(attempt) != null && stepOf.isEmpty()) {
            parent.onFailure(this);
        }
    }

    @Override
    void quit() {
        stepOf.keySet().forEach(State::quit);
        stepOf.clear();
    }

    @Override
    List<State> children() {
        return List.copyOf(stepOf.keySet());
    }

    @Override
    void save(StateWriter out) {
        out.writeEach(stepOf.entrySet(), attempt -> {
            out.writeInt(attempt.getValue());
            save(attempt.getKey(), out);
        });
    }

    @Override
    void restore(StateReader in) {
        in.readEach(() -> {
            int step = in.readInt();
            add(Objects.requireNonNull(runner.restore(plan.children().get(step), this, in)), step);
        });
    }
}
