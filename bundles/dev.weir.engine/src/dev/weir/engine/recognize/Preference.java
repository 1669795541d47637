package dev.weir.engine.recognize;

import dev.weir.plan.Recognize;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Chooses among matches that compete for the same rows, and says which attempts a reported one rules out. */
record Preference(Recognize plan, Automaton automaton) {
    Predicate<Trail> skippedBy(Trail match) {
        return switch (plan.skip()) {
            case PAST_LAST_ROW -> other -> other.firstNumber() <= match.number();
            case TO_NEXT_ROW -> other -> other.firstNumber() <= match.firstNumber();
            case TO_CURRENT_ROW -> other -> false;
        };
    }

    /** Those to report: the best for each first row; when skipping past the last row, only those that do not overlap. */
    List<Trail> among(List<Trail> matches) {
        if (plan.allMatches() || matches.size() < 2) {
            return matches;
        }
        boolean endTogether = plan.interval() == null
                && matches.getFirst().number() == matches.getLast().number();
        if (plan.skip() == Recognize.Skip.PAST_LAST_ROW && endTogether) {
            return List.of(bestOfEarliest(matches));
        }

        Map<Long, Trail> best = new TreeMap<>();
        matches.forEach(match -> best.merge(match.firstNumber(), match, this::better));
        List<Trail> chosen = new ArrayList<>();
        for (Trail match : best.values()) {
            if (plan.skip() != Recognize.Skip.PAST_LAST_ROW
                    || chosen.isEmpty()
                    || match.firstNumber() > chosen.getLast().number()) {
                chosen.add(match);
            }
        }
        return chosen;
    }

    /** Of matches that end together, and so overlap. */
    private Trail bestOfEarliest(List<Trail> matches) {
        Trail best = matches.getFirst();
        for (int i = 1; i < matches.size(); i++) {
            Trail other = matches.get(i);
            if (other.firstNumber() <= best.firstNumber()) {
                best = other.firstNumber() < best.firstNumber() ? other : better(best, other);
            }
        }
        return best;
    }

    /**
     * Esper's choice between two matches from one first row: the longer, and else the one that was found first, unless
     * the other gives any greedy variable more rows.
     */
    private Trail better(Trail held, Trail other) {
        if (other.number() != held.number()) {
            return other.number() > held.number() ? other : held;
        }
        int[] gain = new int[automaton.size()];
        other.steps().forEach(step -> gain[step.position()]++);
        held.steps().forEach(step -> gain[step.position()]--);
        for (int position = 0; position < gain.length; position++) {
            if (gain[position] > 0 && automaton.at(position).greedy()) {
                return other;
            }
        }
        return held;
    }
}
