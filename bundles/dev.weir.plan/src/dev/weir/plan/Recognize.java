package dev.weir.plan;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code match_recognize}. In a definition, {@code prev} is an {@link Expr.Previous} of kind {@code PRIOR} on the
 * variable's own slot. In a measure, an aggregate over a repeated variable is an {@link Expr.Fold}.
 *
 * @param partitionBy reads the source's slot
 * @param row the measures
 */
public record Recognize(
        int slot,
        List<Expr> partitionBy,
        Expr row,
        boolean allMatches,
        Skip skip,
        Regex pattern,
        @Nullable Period interval,
        boolean orTerminated,
        List<Variable> variables)
        implements Stream.Stage {

    public enum Skip {
        PAST_LAST_ROW,
        TO_NEXT_ROW,
        TO_CURRENT_ROW
    }

    /**
     * @param slot the event being tested, and later the last one matched
     * @param arraySlot all the events matched, for a repeated variable; otherwise -1
     */
    public record Variable(
            String name, int slot, int arraySlot, @Nullable Expr definition) implements Node {}

    public sealed interface Regex extends Node {}

    /** @param variable a position in {@link Recognize#variables} */
    public record Atom(int variable) implements Regex {}

    public record Sequence(List<Regex> parts) implements Regex {}

    /** Also {@code match_recognize_permute}, with every order spelt out. */
    public record Choice(List<Regex> parts) implements Regex {}

    /** @param max -1 for no bound */
    public record Quantified(Regex part, int min, int max, boolean reluctant) implements Regex {}
}
