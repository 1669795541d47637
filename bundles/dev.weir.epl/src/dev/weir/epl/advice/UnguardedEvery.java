package dev.weir.epl.advice;

import dev.weir.epl.Range;
import dev.weir.epl.ast.AndTerm;
import dev.weir.epl.ast.EventTerm;
import dev.weir.epl.ast.EveryTerm;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.GroupTerm;
import dev.weir.epl.ast.GuardedTerm;
import dev.weir.epl.ast.NotTerm;
import dev.weir.epl.ast.OrTerm;
import dev.weir.epl.ast.PatternTerm;
import dev.weir.epl.ast.RepeatTerm;
import dev.weir.epl.ast.SequenceStep;
import dev.weir.epl.ast.SequenceTerm;
import dev.weir.epl.ast.TimePeriod;
import dev.weir.epl.syntax.Nodes;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;

/** Patterns in which {@code every} starts partial matches that nothing ends. */
final class UnguardedEvery {
    private UnguardedEvery() {}

    static void inspect(Subject subject) {
        subject.all(EveryTerm.class).filter(every -> !isInsideGuard(every)).forEach(every -> {
            Range keyword = new Range(Nodes.range(every).offset(), "every".length());
            stepsAfter(every).stream()
                    .filter(step -> step.getLimit() == null && !ends(step.getTerm()))
                    .findFirst()
                    .ifPresent(step -> subject.report(
                            AdviceCode.UNGUARDED_EVERY,
                            keyword,
                            ("Each match of this 'every' waits for %s without limit, so those that never see it pile up."
                                            + " Add a guard to that step, such as: where timer:within(1 hour)")
                                    .formatted(subject.quote(step.getTerm())),
                            Optional.empty()));
            List<Expression> keys = OpenEndedKeys.of(every.getDistinct());
            if (keys.stream().noneMatch(TimePeriod.class::isInstance)) {
                OpenEndedKeys.among(keys, subject)
                        .ifPresent(key -> subject.report(
                                AdviceCode.UNBOUNDED_STATE,
                                key,
                                "Each value of %s is remembered for ever, and its values look open-ended. Add a period after the keys."
                                        .formatted(subject.quote(key))));
            }
        });
    }

    /** The steps that each match of a term goes on to wait for. */
    private static List<SequenceStep> stepsAfter(EObject term) {
        return switch (term.eContainer()) {
            case GroupTerm group -> stepsAfter(group);
            case SequenceTerm sequence -> sequence.getSteps();
            case SequenceStep step
            when step.eContainer() instanceof SequenceTerm sequence ->
                sequence.getSteps()
                        .subList(
                                sequence.getSteps().indexOf(step) + 1,
                                sequence.getSteps().size());
            default -> List.of();
        };
    }

    private static boolean isInsideGuard(EObject term) {
        return term.eContainer() instanceof GuardedTerm
                || term.eContainer() != null && isInsideGuard(term.eContainer());
    }

    /** Whether the author has given a term some way to stop waiting. */
    private static boolean ends(PatternTerm term) {
        return switch (term) {
            case GuardedTerm guarded -> true;
            case EventTerm event -> event.getObserver() != null;
            case GroupTerm group -> ends(group.getTerm());
            case OrTerm either -> either.getTerms().stream().anyMatch(UnguardedEvery::ends);
            case AndTerm both ->
                both.getTerms().stream().anyMatch(NotTerm.class::isInstance)
                        || both.getTerms().stream().allMatch(UnguardedEvery::ends);
            case RepeatTerm repeat -> ends(repeat.getUntil() != null ? repeat.getUntil() : repeat.getTerm());
            case SequenceTerm sequence ->
                ends(sequence.getFirst()) && sequence.getSteps().stream().allMatch(step -> ends(step.getTerm()));
            case NotTerm not -> true;
            default -> false;
        };
    }
}
