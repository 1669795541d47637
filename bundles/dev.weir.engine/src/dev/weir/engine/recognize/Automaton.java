package dev.weir.engine.recognize;

import dev.weir.plan.Recognize;
import java.util.ArrayList;
import java.util.List;

/**
 * A row pattern as a position automaton (Glushkov's): one position for each occurrence of a variable, with counted
 * repeats written out, and for each the positions that may follow it.
 */
final class Automaton {
    /** Among a position's followers, stands for the end of the pattern. */
    static final int END = -1;

    /** @param greed 1 if more of it is better, -1 if less is, and 0 if it is not quantified */
    record Position(int variable, int greed, List<Integer> followers) {}

    private record Fragment(List<Integer> first, List<Integer> last, boolean optional) {
        static final Fragment EMPTY = new Fragment(List.of(), List.of(), true);
    }

    private final List<Position> positions = new ArrayList<>();
    private final int[] first;
    private final int[][] followers;

    Automaton(Recognize.Regex pattern) {
        Fragment whole = build(pattern, 0);
        link(whole.last(), List.of(END));
        first = toArray(whole.first());
        followers = positions.stream()
                .map(position -> toArray(position.followers()))
                .toArray(int[][]::new);
    }

    int[] first() {
        return first;
    }

    int[] followers(int position) {
        return followers[position];
    }

    /** Whether nothing but the end can follow this position. */
    boolean isLast(int position) {
        return followers[position].length == 1 && followers[position][0] == END;
    }

    Position at(int position) {
        return positions.get(position);
    }

    int size() {
        return positions.size();
    }

    private Fragment build(Recognize.Regex regex, int greed) {
        return switch (regex) {
            case Recognize.Atom atom -> {
                positions.add(new Position(atom.variable(), greed, new ArrayList<>()));
                yield new Fragment(List.of(size() - 1), List.of(size() - 1), false);
            }
            case Recognize.Sequence sequence ->
                sequence.parts().stream().map(part -> build(part, 0)).reduce(Fragment.EMPTY, this::sequence);
            case Recognize.Choice choice ->
                choice.parts().stream()
                        .map(part -> build(part, 0))
                        .reduce((a, b) -> new Fragment(
                                union(a.first(), b.first()), union(a.last(), b.last()), a.optional() || b.optional()))
                        .orElse(Fragment.EMPTY);
            case Recognize.Quantified quantified -> repeat(quantified);
        };
    }

    private Fragment repeat(Recognize.Quantified plan) {
        int greed = plan.reluctant() ? -1 : 1;
        boolean unbounded = plan.max() < 0;
        int copies = unbounded ? Math.max(plan.min(), 1) : plan.max();
        Fragment result = Fragment.EMPTY;
        for (int copy = 0; copy < copies; copy++) {
            boolean loops = unbounded && copy == copies - 1;
            Fragment part = build(plan.part(), loops || copy >= plan.min() ? greed : 0);
            if (loops) {
                link(part.last(), part.first());
            }
            result = sequence(result, new Fragment(part.first(), part.last(), part.optional() || copy >= plan.min()));
        }
        return result;
    }

    private Fragment sequence(Fragment a, Fragment b) {
        link(a.last(), b.first());
        return new Fragment(
                a.optional() ? union(a.first(), b.first()) : a.first(),
                b.optional() ? union(a.last(), b.last()) : b.last(),
                a.optional() && b.optional());
    }

    private void link(List<Integer> from, List<Integer> to) {
        for (int position : from) {
            List<Integer> known = at(position).followers();
            to.stream().filter(follower -> !known.contains(follower)).forEach(known::add);
        }
    }

    private static int[] toArray(List<Integer> positions) {
        return positions.stream().mapToInt(Integer::intValue).toArray();
    }

    private static List<Integer> union(List<Integer> a, List<Integer> b) {
        List<Integer> all = new ArrayList<>(a);
        all.addAll(b);
        return all;
    }
}
