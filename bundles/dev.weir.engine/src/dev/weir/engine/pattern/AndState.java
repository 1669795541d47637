package dev.weir.engine.pattern;

import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.plan.Pattern;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** {@code and}: each match of one operand is combined with every earlier match of each of the others. */
final class AndState extends ParallelState {
    private final List<List<Match>> matches = new ArrayList<>();

    AndState(Pattern.And plan, PatternRunner runner, Parent parent, Match begin) {
        super(plan.children(), runner, parent, begin);
        plan.children().forEach(operand -> matches.add(new ArrayList<>(1)));
    }

    @Override
    public void onMatch(State attempt, Match match, boolean ended) {
        int operand = operandOf(attempt);
        if (operand < 0) {
            return;
        }
        if (ended) {
            attempts[operand] = null;
        }
        List<Match> combined = List.of(match);
        boolean othersGoOn = false;
        for (int other = 0; other < attempts.length; other++) {
            if (other != operand) {
                List<Match> theirs = matches.get(other);
                combined = combined.stream()
                        .flatMap(mine -> theirs.stream().map(their -> mine.merge(their, begin)))
                        .toList();
                othersGoOn |= attempts[other] != null && (!(attempts[other] instanceof NotState) || theirs.isEmpty());
            }
        }
        if (othersGoOn) {
            matches.get(operand).add(match);
        }
        boolean over = !combined.isEmpty() && children().stream().allMatch(NotState.class::isInstance);
        if (over) {
            quit();
        }
        combined.forEach(result -> parent.onMatch(this, result, over));
    }

    @Override
    public void onFailure(State attempt) {
        if (operandOf(attempt) >= 0) {
            quit();
            parent.onFailure(this);
        }
    }

    @Override
    Stream<Match> held() {
        return Stream.concat(super.held(), matches.stream().flatMap(List::stream));
    }

    @Override
    void save(StateWriter out) {
        super.save(out);
        matches.forEach(ofOperand -> out.writeEach(ofOperand, match -> match.save(out)));
    }

    @Override
    void restore(StateReader in) {
        super.restore(in);
        matches.forEach(ofOperand -> in.readEach(() -> ofOperand.add(Match.restore(in))));
    }
}
